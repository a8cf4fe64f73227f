sebaris_feature(accounts)
