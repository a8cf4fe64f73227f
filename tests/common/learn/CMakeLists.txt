sebaris_test(learn
    SOURCES puzzles_test.cpp review_test.cpp threats_test.cpp ../ai/verifier.cpp
    LINK sebaris::learn)
target_include_directories(learn_test PRIVATE ../ai)
