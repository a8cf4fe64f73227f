find_package(CLI11 CONFIG REQUIRED)

sebaris_program(sebaris-engine-bench
    SOURCES
        files.cpp fit.cpp learner.cpp levels.cpp main.cpp matches.cpp self_play.cpp suites.cpp
        train.cpp
    LINK sebaris_ai_internals CLI11::CLI11)

# Fitting spends its time in these two. Relaxed arithmetic lets their loops use vector instructions,
# and at link time it flushes to zero the tiny numbers that would slow them.
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    set_source_files_properties(fit.cpp learner.cpp PROPERTIES COMPILE_OPTIONS "-O2;-ffast-math")
    target_link_options(sebaris-engine-bench PRIVATE -ffast-math)
endif()
