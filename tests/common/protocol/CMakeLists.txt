sebaris_test(protocol LINK sebaris::protocol)

# This needs `npm ci` at the project's root, which scripts/test runs.
find_program(SEBARIS_NODE NAMES node nodejs)
add_test(NAME protocol.agreement
    COMMAND "${SEBARIS_NODE}" --test-reporter=spec "${CMAKE_CURRENT_SOURCE_DIR}/agreement.test.js"
        "$<TARGET_FILE:describe_protocol>")
set_tests_properties(protocol.agreement PROPERTIES LABELS protocol TIMEOUT 900)
