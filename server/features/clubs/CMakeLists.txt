sebaris_feature(clubs
    PUBLIC sebaris::points
    PRIVATE sebaris::learn sebaris::progress sebaris::records
        Boost::headers PkgConfig::utf8proc "${CSV_LIBRARY}")
target_include_directories(sebaris_clubs SYSTEM PRIVATE "${CSV_INCLUDE_DIR}")

# In the order of the cells in src/api/progress_routes.cpp.
sebaris_write_headings(clubs progress
    realName login lessons puzzles puzzleRating ladder practiceWins practiceLosses practiceDraws
    wins losses draws points lastSeen)
