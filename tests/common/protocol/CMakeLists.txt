sebaris_test(protocol SOURCES protocol_test.cpp LINK sebaris::protocol)
