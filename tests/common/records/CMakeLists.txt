sebaris_test(records LINK sebaris::records)
