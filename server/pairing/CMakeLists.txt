# LEMON's headers use parts of std::allocator that C++20 removed, so one source is kept to C++17.
add_library(sebaris_matching STATIC matching/matching.cpp)
set_target_properties(sebaris_matching PROPERTIES CXX_STANDARD 17)
target_compile_definitions(sebaris_matching PRIVATE LEMON_ONLY_TEMPLATES)
target_include_directories(sebaris_matching PUBLIC matching)
target_include_directories(sebaris_matching SYSTEM PRIVATE "${LEMON_INCLUDE_DIR}")
target_link_libraries(sebaris_matching PRIVATE Threads::Threads)
sebaris_warnings(sebaris_matching)
sebaris_always_optimise(sebaris_matching)

sebaris_library(pairing PUBLIC sebaris::rules PRIVATE sebaris_matching fmt::fmt)
