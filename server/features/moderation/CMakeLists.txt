sebaris_feature(moderation PUBLIC sebaris::points PRIVATE fmt::fmt)
