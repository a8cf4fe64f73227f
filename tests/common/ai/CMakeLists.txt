sebaris_test(ai
    SOURCES
        computer_test.cpp engine_test.cpp minimax.cpp patterns_test.cpp short_wins_test.cpp
        solver_test.cpp verifier.cpp
    LINK sebaris_ai_internals Threads::Threads)

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS signature/edition-1.txt)
file(STRINGS signature/edition-1.txt pinned)

function(sebaris_signature_test name)
    add_test(NAME ai.Signature.${name} COMMAND ${ARGN})
    set_tests_properties(ai.Signature.${name} PROPERTIES
        LABELS ai TIMEOUT 900 PASS_REGULAR_EXPRESSION "(^|\n)${pinned}\n")
endfunction()

sebaris_program(ai_signature SOURCES signature/main.cpp LINK sebaris_ai_internals)
sebaris_signature_test(ThisCompiler ai_signature)

# The clang that builds the browser's engine can build for this machine too.
if(SEBARIS_WASM_COMPILER AND NOT SEBARIS_SANITIZE)
    sebaris_signature_test(Clang "${CMAKE_CTEST_COMMAND}"
        --build-and-test "${CMAKE_CURRENT_SOURCE_DIR}/signature" clang
        --build-generator "${CMAKE_GENERATOR}" --build-noclean
        --build-options -DCMAKE_BUILD_TYPE=Release -DCMAKE_CXX_FLAGS= -DCMAKE_EXE_LINKER_FLAGS=
            "-DCMAKE_CXX_COMPILER=${SEBARIS_WASM_COMPILER}"
            "-DCMAKE_CXX_COMPILER_LAUNCHER=${CMAKE_CXX_COMPILER_LAUNCHER}"
        --test-command signature)
endif()
