sebaris_feature(accounts PRIVATE Boost::headers)
