sebaris_feature(studies PRIVATE sebaris::clubs sebaris::records)
