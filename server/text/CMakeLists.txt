sebaris_library(text PRIVATE Boost::headers PkgConfig::utf8proc "${CSV_LIBRARY}")
target_include_directories(sebaris_text SYSTEM PRIVATE "${CSV_INCLUDE_DIR}")
