sebaris_test(roster LINK sebaris::clubs)
