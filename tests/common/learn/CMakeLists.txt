sebaris_test(learn
    SOURCES analyst_test.cpp examiner_test.cpp fair_play_test.cpp legal_part_test.cpp
        progress_test.cpp proof_test.cpp puzzle_bank_test.cpp puzzles_test.cpp review_test.cpp
        sparring_test.cpp threats_test.cpp ../ai/verifier.cpp
    LINK sebaris::learn)
target_include_directories(learn_test PRIVATE ../ai)
