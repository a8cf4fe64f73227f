sebaris_feature(games PUBLIC sebaris::accounts PRIVATE sebaris::ai sebaris::records)
