sebaris_library(domain PUBLIC sebaris::rules PRIVATE Boost::headers)
