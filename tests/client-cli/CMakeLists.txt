sebaris_test(cli
    SOURCES device_test.cpp remote_test.cpp text_test.cpp
    LINK sebaris::cli)

# These drive the real program, with the harness in tests/end-to-end. They need tmux and openssl.
find_program(SEBARIS_NODE NAMES node nodejs)

file(GLOB topics CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.test.js)
foreach(file IN LISTS topics)
    string(REPLACE ".test.js" "" topic "${file}")
    add_test(NAME terminal.${topic}
        COMMAND "${SEBARIS_NODE}" --test-reporter=spec "${file}"
        WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
    set_tests_properties(terminal.${topic} PROPERTIES
        LABELS end-to-end TIMEOUT 900
        ENVIRONMENT "SEBARIS_BIN=${PROJECT_BINARY_DIR}/bin")
endforeach()
