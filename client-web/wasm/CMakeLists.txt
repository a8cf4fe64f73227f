# The rules and the engine as WebAssembly modules. This is a project of its own, because it needs
# another compiler than the programs do: ../CMakeLists.txt builds it with and without SIMD.
cmake_minimum_required(VERSION 3.22)
project(sebaris_wasm LANGUAGES CXX)

option(SEBARIS_WASM_SIMD "Use 128-bit vector instructions" OFF)

# The archiver may be too old to index this compiler's bitcode, and the linker needs no index.
set(CMAKE_CXX_ARCHIVE_CREATE "<CMAKE_AR> qcS <TARGET> <OBJECTS>")
set(CMAKE_CXX_ARCHIVE_FINISH "")

add_compile_options(-fno-exceptions -fno-rtti $<$<BOOL:${SEBARIS_WASM_SIMD}>:-msimd128>)
add_subdirectory(../.. sebaris EXCLUDE_FROM_ALL)
add_subdirectory(../../common/learn learn EXCLUDE_FROM_ALL)

function(sebaris_module name)
    cmake_parse_arguments(PARSE_ARGV 1 ARG "" "" "SOURCES;LINK")

    sebaris_program(${name} SOURCES bridge.cpp fatal.cpp ${ARG_SOURCES} LINK ${ARG_LINK})
    set_target_properties(${name} PROPERTIES SUFFIX .wasm)

    # With the stack lowest in memory, an overflow traps instead of overwriting data.
    target_link_options(${name} PRIVATE
        -mexec-model=reactor
        LINKER:--strip-all,--compress-relocations,--stack-first,-z,stack-size=1048576
        LINKER:--export=malloc,--export=free)
endfunction()

set(engine_sources engine.cpp exercises.cpp positions.cpp review.cpp thinking.cpp)

if(SEBARIS_WASM_SIMD)
    sebaris_module(engine-simd SOURCES ${engine_sources} LINK sebaris::learn)
else()
    sebaris_module(engine SOURCES ${engine_sources} LINK sebaris::learn)
    sebaris_module(rules SOURCES rules.cpp openings.cpp progress.cpp LINK sebaris::learn)

    add_subdirectory(../../common/records records EXCLUDE_FROM_ALL)
    sebaris_module(records SOURCES editor.cpp editor_view.cpp records.cpp search.cpp
        LINK sebaris::records)

    # What does not search is built to be small.
    foreach(target rules records sebaris_learn sebaris_records sebaris_rules)
        target_compile_options(${target} PRIVATE -Oz -flto)
    endforeach()
endif()
