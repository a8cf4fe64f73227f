add_library(sebaris_pbrain STATIC brain.cpp limits.cpp swap2.cpp thinker.cpp words.cpp)
target_include_directories(sebaris_pbrain INTERFACE .)
target_compile_definitions(sebaris_pbrain PRIVATE SEBARIS_VERSION="${PROJECT_VERSION}")
target_link_libraries(sebaris_pbrain PUBLIC sebaris::ai PRIVATE Threads::Threads)
sebaris_warnings(sebaris_pbrain)

sebaris_program(pbrain-sebaris SOURCES main.cpp LINK sebaris_pbrain)
