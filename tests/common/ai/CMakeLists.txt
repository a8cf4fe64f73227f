sebaris_test(ai LINK sebaris_ai_internals Threads::Threads)

function(sebaris_editions_test name)
    add_test(NAME ai.Editions.${name} COMMAND ${ARGN} "${CMAKE_CURRENT_SOURCE_DIR}/editions")
    set_tests_properties(ai.Editions.${name} PROPERTIES LABELS ai TIMEOUT 900)
endfunction()

sebaris_program(replay_editions SOURCES editions/replay.cpp LINK sebaris::ai)
sebaris_editions_test(PlayAsRecorded replay_editions)

# Each edition lists the checksums of its files, so that an edit by accident is noticed.
file(GLOB editions CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/common/ai/editions/*")
foreach(folder IN LISTS editions)
    cmake_path(GET folder FILENAME number)
    add_test(NAME ai.Editions.FilesOf${number}AreUnchanged
        COMMAND sha256sum --check --strict --quiet SHA256SUMS WORKING_DIRECTORY "${folder}")
    set_tests_properties(ai.Editions.FilesOf${number}AreUnchanged PROPERTIES LABELS ai)
endforeach()

# The clang that builds the browser's engine can build for this machine too.
if(SEBARIS_WASM_COMPILER AND NOT SEBARIS_SANITIZE)
    sebaris_editions_test(PlayAsRecordedUnderClang "${CMAKE_CTEST_COMMAND}"
        --build-and-test "${CMAKE_CURRENT_SOURCE_DIR}/editions" clang
        --build-generator "${CMAKE_GENERATOR}" --build-noclean
        --build-options -DCMAKE_BUILD_TYPE=Release -DCMAKE_CXX_FLAGS= -DCMAKE_EXE_LINKER_FLAGS=
            "-DCMAKE_CXX_COMPILER=${SEBARIS_WASM_COMPILER}"
            "-DCMAKE_CXX_COMPILER_LAUNCHER=${CMAKE_CXX_COMPILER_LAUNCHER}"
        --test-command replay_editions)
endif()
