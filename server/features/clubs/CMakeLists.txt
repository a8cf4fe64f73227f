sebaris_feature(clubs
    PUBLIC sebaris::points sebaris::text
    PRIVATE sebaris::learn sebaris::progress sebaris::records Boost::headers)

# In the order of the cells in src/api/progress_routes.cpp.
sebaris_write_headings(clubs progress
    realName login lessons puzzles puzzleRating ladder practiceWins practiceLosses practiceDraws
    wins losses draws points lastSeen)
