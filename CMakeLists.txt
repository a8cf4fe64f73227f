cmake_minimum_required(VERSION 3.22)
project(sebaris VERSION 0.2.0 DESCRIPTION "A Gomoku platform that anyone can host" LANGUAGES CXX)

# As part of another project, Sebaris is just the rules and the engine, which need no other library.
option(SEBARIS_PROGRAMS "Build the server and the clients" ${PROJECT_IS_TOP_LEVEL})
option(SEBARIS_WEB "Build the browser app into the server" ON)
option(SEBARIS_TESTS "Build the tests" OFF)
option(SEBARIS_BENCH "Build the benchmarks" OFF)
option(SEBARIS_FUZZ "Build the fuzzers among the tests, which needs clang" OFF)
option(SEBARIS_UNITY "Compile each folder as one unit, for a quicker first build" OFF)
option(SEBARIS_WERROR "Treat warnings as errors" OFF)
set(SEBARIS_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

list(PREPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/cmake")
include(Toolchain)
include(Targets)
include(Precompiled)
include(Embed)

add_subdirectory(common/rules)
add_subdirectory(common/ai)

if(SEBARIS_PROGRAMS)
    include(Dependencies)
    add_subdirectory(common/learn)
    add_subdirectory(common/protocol)
    add_subdirectory(common/records)
    add_subdirectory(client-web)
    add_subdirectory(server)
    add_subdirectory(client-cli)
    add_subdirectory(client-cli/pbrain)
endif()

include(Install)

if(SEBARIS_BENCH)
    add_subdirectory(bench)
endif()

if(SEBARIS_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
