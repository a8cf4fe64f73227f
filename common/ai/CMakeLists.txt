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

# The browser fetches the strong network only when it needs it.
if(NOT CMAKE_SYSTEM_PROCESSOR MATCHES wasm)
    sebaris_embed(sebaris_ai network.bin sebaris::ai::strong_network_file)
    target_compile_definitions(sebaris_ai PRIVATE SEBARIS_EMBEDS_NETWORK)
endif()

# Sanitizers would slow these loops, and so every search, several times over. They check the same
# loops in the portable kernels.
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
    set_source_files_properties(src/network/strong/kernels_avx2.cpp PROPERTIES
        COMPILE_OPTIONS "-mavx2;-fno-sanitize=all")
    target_compile_definitions(sebaris_ai PRIVATE SEBARIS_AVX2_KERNELS)
endif()

# The private headers, for the engine's own tests and benchmarks.
add_library(sebaris_ai_internals INTERFACE)
target_include_directories(sebaris_ai_internals INTERFACE . src)
target_link_libraries(sebaris_ai_internals INTERFACE sebaris::ai)
