# These need `npm ci` in this folder, which scripts/test runs.
find_program(SEBARIS_NODE NAMES node nodejs)

file(GLOB topics CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.test.js)
foreach(file IN LISTS topics)
    string(REPLACE ".test.js" "" topic "${file}")
    add_test(NAME end-to-end.${topic}
        COMMAND "${SEBARIS_NODE}" --test-reporter=spec "${file}"
        WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
    set_tests_properties(end-to-end.${topic} PROPERTIES
        LABELS end-to-end TIMEOUT 900
        ENVIRONMENT "SEBARIS_BIN=${PROJECT_BINARY_DIR}/bin")
endforeach()
