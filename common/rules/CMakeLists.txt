sebaris_library(rules
    SOURCES src/board.cpp src/game.cpp src/names.cpp src/notation.cpp src/point.cpp src/renju.cpp
        src/openings/table.cpp)
sebaris_always_optimise(sebaris_rules)
