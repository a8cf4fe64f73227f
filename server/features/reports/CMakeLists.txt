sebaris_feature(reports PUBLIC sebaris::moderation)
