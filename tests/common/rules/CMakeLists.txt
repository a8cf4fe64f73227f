sebaris_test(rules SOURCES game_test.cpp notation_test.cpp recount_test.cpp renju_test.cpp)
