sebaris_library(ai
    SOURCES
        src/proofs.cpp
        src/casual.cpp src/computer.cpp src/crossings.cpp src/engine.cpp src/evaluator.cpp
        src/fours.cpp src/kernels.cpp src/lines.cpp src/options.cpp src/position.cpp src/prover.cpp
        src/root.cpp src/search.cpp src/shapes.cpp src/short_wins.cpp src/solver.cpp
        src/swap2.cpp src/table.cpp src/weights.cpp
    PUBLIC sebaris::rules)
sebaris_embed(sebaris_ai weights.bin sebaris::ai::embedded_weights)
sebaris_always_optimise(sebaris_ai)

# The private headers, for the engine's own tests and benchmarks.
add_library(sebaris_ai_internals INTERFACE)
target_include_directories(sebaris_ai_internals INTERFACE src)
target_link_libraries(sebaris_ai_internals INTERFACE sebaris::ai)
