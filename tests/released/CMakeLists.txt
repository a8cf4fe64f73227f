add_subdirectory(library)

# These use the harness in tests/end-to-end. The browser's are in client-web/tests/released.spec.js.
find_program(SEBARIS_NODE NAMES node nodejs)

file(GLOB files CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.test.js)
foreach(file IN LISTS files)
    cmake_path(GET file STEM topic)
    add_test(NAME released.${topic}
        COMMAND "${SEBARIS_NODE}" --test-reporter=spec "${file}"
        WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
    set_tests_properties(released.${topic} PROPERTIES
        LABELS released TIMEOUT 900 ENVIRONMENT "SEBARIS_BIN=${PROJECT_BINARY_DIR}/bin")
endforeach()
