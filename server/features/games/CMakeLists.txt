sebaris_feature(games PUBLIC sebaris::accounts sebaris::records PRIVATE sebaris::ai)
