sebaris_feature(clubs
    PUBLIC sebaris::points
    PRIVATE sebaris::learn sebaris::progress sebaris::records
        Boost::headers PkgConfig::utf8proc "${CSV_LIBRARY}")
target_include_directories(sebaris_clubs SYSTEM PRIVATE "${CSV_INCLUDE_DIR}")

include(headings.cmake)
sebaris_write_headings("${PROJECT_SOURCE_DIR}/translations"
    "${CMAKE_CURRENT_BINARY_DIR}/generated/progress_headings.hpp")
target_include_directories(sebaris_clubs PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/generated")
