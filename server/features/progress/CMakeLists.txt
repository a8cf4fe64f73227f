sebaris_feature(progress PUBLIC sebaris::accounts)
