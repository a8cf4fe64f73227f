sebaris_test(rules)
