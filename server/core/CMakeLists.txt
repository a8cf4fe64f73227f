sebaris_library(core
    PUBLIC sebaris::domain sebaris::net sebaris::protocol
    PRIVATE sebaris::site Boost::headers fmt::fmt)
sebaris_join_across_folders(sebaris_core)
