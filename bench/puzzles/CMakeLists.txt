sebaris_program(sebaris-mine-puzzles SOURCES mine.cpp LINK sebaris::learn)
