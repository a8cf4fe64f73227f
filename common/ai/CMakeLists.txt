# The frozen editions are compiled apart, so that none can include a header of the live engine.
add_library(sebaris_ai_editions OBJECT)
target_include_directories(sebaris_ai_editions PRIVATE include)
target_link_libraries(sebaris_ai_editions PRIVATE sebaris::rules)
sebaris_compile(sebaris_ai_editions editions)
sebaris_embed(sebaris_ai_editions editions/1/weights.bin sebaris::ai::edition1::weights_file)
sebaris_always_optimise(sebaris_ai_editions)
sebaris_join_across_folders(sebaris_ai_editions)

sebaris_library(ai PUBLIC sebaris::rules)
target_sources(sebaris_ai PRIVATE $<TARGET_OBJECTS:sebaris_ai_editions>)
target_include_directories(sebaris_ai PRIVATE . src)
sebaris_always_optimise(sebaris_ai)
sebaris_join_across_folders(sebaris_ai)

# The private headers, for the engine's own tests and benchmarks.
add_library(sebaris_ai_internals INTERFACE)
target_include_directories(sebaris_ai_internals INTERFACE . src)
target_link_libraries(sebaris_ai_internals INTERFACE sebaris::ai)
