sebaris_feature(explorer PUBLIC sebaris::games)
