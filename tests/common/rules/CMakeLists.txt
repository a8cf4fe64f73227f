sebaris_test(rules
    SOURCES every_variant_test.cpp game_test.cpp notation_test.cpp recount_test.cpp renju_test.cpp)
