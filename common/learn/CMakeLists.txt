sebaris_library(learn
    SOURCES
        src/analysis.cpp src/fair_play.cpp src/judge.cpp src/lessons.cpp src/position.cpp
        src/puzzles.cpp src/review.cpp src/threats.cpp
    PUBLIC sebaris::ai)
sebaris_embed(sebaris_learn puzzles.txt sebaris::learn::shipped_puzzle_text)
sebaris_always_optimise(sebaris_learn)
