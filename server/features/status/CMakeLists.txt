sebaris_feature(status PRIVATE sebaris::accounts sebaris::ai)
