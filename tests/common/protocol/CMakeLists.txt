sebaris_test(protocol LINK sebaris::protocol)

# This needs `npm ci` at the project's root, which scripts/test runs.
sebaris_node_test(protocol.agreement protocol agreement.test.js "$<TARGET_FILE:describe_protocol>")
