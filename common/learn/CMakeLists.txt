sebaris_library(learn PUBLIC sebaris::ai)
sebaris_embed(sebaris_learn puzzles.txt sebaris::learn::shipped_puzzle_text)
sebaris_always_optimise(sebaris_learn)

# The browser fetches each of these files when it needs it.
if(NOT CMAKE_SYSTEM_PROCESSOR MATCHES wasm)
    target_sources(sebaris_learn PRIVATE bank_files.cpp)
    sebaris_embed(sebaris_learn puzzles/daily.txt sebaris::learn::daily_text)
    foreach(part RANGE 9)
        sebaris_embed(sebaris_learn puzzles/${part}.txt sebaris::learn::part_${part})
    endforeach()
endif()
