sebaris_library(ai
    SOURCES
        src/casual.cpp src/computer.cpp src/crossings.cpp src/fours.cpp src/lines.cpp
        src/position.cpp src/shapes.cpp src/solver.cpp
    PUBLIC sebaris::rules)
sebaris_always_optimise(sebaris_ai)
