sebaris_test(domain
    SOURCES clock_test.cpp decide_test.cpp offers_test.cpp standing_test.cpp
    LINK sebaris::domain)
