sebaris_feature(points PUBLIC sebaris::games PRIVATE sebaris::ai)
