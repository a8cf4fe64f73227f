add_library(sebaris_pbrain STATIC)
target_include_directories(sebaris_pbrain INTERFACE .)
target_compile_definitions(sebaris_pbrain PRIVATE SEBARIS_VERSION="${PROJECT_VERSION}")
target_link_libraries(sebaris_pbrain PUBLIC sebaris::ai PRIVATE Threads::Threads)
sebaris_compile(sebaris_pbrain
    brain.cpp inbox.cpp limits.cpp memory.cpp swap2.cpp thinker.cpp words.cpp yixin.cpp)

sebaris_program(pbrain-sebaris SOURCES main.cpp LINK sebaris_pbrain)
