sebaris_program(sebaris-mine-puzzles LINK sebaris::learn)
