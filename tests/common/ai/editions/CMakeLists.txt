# A project of its own, so that any compiler, or a cross-compiler, can build just the replay.
cmake_minimum_required(VERSION 3.22)
project(sebaris_editions LANGUAGES CXX)

# Compiling each library as one file takes a third of the time. Its private names must not repeat.
set(CMAKE_UNITY_BUILD ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
add_subdirectory(../../../.. sebaris EXCLUDE_FROM_ALL)

add_executable(replay_editions replay.cpp)
target_link_libraries(replay_editions PRIVATE sebaris::ai)
