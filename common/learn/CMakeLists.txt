sebaris_library(learn PUBLIC sebaris::ai)
sebaris_embed(sebaris_learn puzzles.txt sebaris::learn::shipped_puzzle_text)
sebaris_always_optimise(sebaris_learn)
