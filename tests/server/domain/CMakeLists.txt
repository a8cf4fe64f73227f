sebaris_test(domain LINK sebaris::domain)
