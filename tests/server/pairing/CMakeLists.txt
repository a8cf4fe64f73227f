sebaris_test(pairing LINK sebaris::pairing)
