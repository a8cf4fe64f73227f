sebaris_library(domain PUBLIC sebaris::rules)
