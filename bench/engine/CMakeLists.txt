find_package(CLI11 CONFIG REQUIRED)

sebaris_program(sebaris-engine-bench
    SOURCES
        arena.cpp files.cpp fit.cpp learner.cpp levels.cpp main.cpp matches.cpp self_play.cpp
        suites.cpp train.cpp
    LINK sebaris_ai_internals CLI11::CLI11 Threads::Threads)

sebaris_program(sebaris-engine-speed SOURCES speed.cpp LINK sebaris_ai_internals)
sebaris_program(sebaris-record-edition SOURCES record_edition.cpp LINK sebaris::ai)

# Fitting must round alike everywhere, so no multiplication is fused with an addition. The other two
# flags change no result, and let its loops use vector instructions.
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    set_source_files_properties(fit.cpp learner.cpp PROPERTIES
        COMPILE_OPTIONS "-O3;-ffp-contract=off;-fno-math-errno;-fno-trapping-math")
endif()
