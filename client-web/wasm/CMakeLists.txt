# The rules and the engine as WebAssembly modules. This is a project of its own, because it needs
# another compiler than the programs do: ../CMakeLists.txt builds it with and without SIMD.
cmake_minimum_required(VERSION 3.22)
project(sebaris_wasm LANGUAGES CXX)

option(SEBARIS_WASM_SIMD "Use 128-bit vector instructions" OFF)

add_compile_options(-fno-exceptions -fno-rtti $<$<BOOL:${SEBARIS_WASM_SIMD}>:-msimd128>)
add_subdirectory(../.. sebaris EXCLUDE_FROM_ALL)

function(sebaris_module name)
    cmake_parse_arguments(PARSE_ARGV 1 ARG "" "" "SOURCES;LINK")

    sebaris_program(${name} SOURCES bridge.cpp ${ARG_SOURCES} LINK ${ARG_LINK})
    set_target_properties(${name} PROPERTIES SUFFIX .wasm)

    # With the stack lowest in memory, an overflow traps instead of overwriting data.
    target_link_options(${name} PRIVATE
        -mexec-model=reactor
        LINKER:--strip-all,--stack-first,-z,stack-size=1048576,--export=malloc,--export=free)
endfunction()

if(SEBARIS_WASM_SIMD)
    sebaris_module(engine-simd SOURCES engine.cpp LINK sebaris::ai)
else()
    sebaris_module(engine SOURCES engine.cpp LINK sebaris::ai)
    sebaris_module(rules SOURCES rules.cpp LINK sebaris::ai)
endif()
