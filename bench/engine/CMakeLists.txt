find_package(CLI11 CONFIG REQUIRED)

add_library(sebaris_engine_files OBJECT)
sebaris_compile(sebaris_engine_files files.cpp game_files.cpp)
target_include_directories(sebaris_engine_files PUBLIC .)
target_link_libraries(sebaris_engine_files PUBLIC sebaris_ai_internals)

sebaris_program(sebaris-engine-bench
    SOURCES arena.cpp chances.cpp entrant.cpp main.cpp matches.cpp opponents self_play.cpp spsa.cpp
        suites.cpp
    LINK sebaris_engine_files CLI11::CLI11 Threads::Threads)

sebaris_program(sebaris-engine-speed SOURCES speed.cpp LINK sebaris_ai_internals)
sebaris_program(sebaris-record-edition SOURCES record_edition.cpp LINK sebaris::ai)

# The trainer runs where it is built, and needs the widest vectors there.
sebaris_program(sebaris-engine-train SOURCES training LINK sebaris_engine_files CLI11::CLI11)
set_target_properties(sebaris-engine-train PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
target_compile_options(sebaris-engine-train PRIVATE -march=native -ffast-math -Wno-psabi)
target_link_options(sebaris-engine-train PRIVATE -ffast-math)
