sebaris_feature(lobby PUBLIC sebaris::games PRIVATE sebaris::points)
