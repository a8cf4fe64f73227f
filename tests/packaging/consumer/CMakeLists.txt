# Someone else's project. It fetches Sebaris if given a URL, and otherwise finds it installed.
cmake_minimum_required(VERSION 3.22)
project(consumer LANGUAGES CXX)

if(SEBARIS_URL)
    include(FetchContent)
    FetchContent_Declare(sebaris GIT_REPOSITORY "${SEBARIS_URL}" GIT_TAG main)
    FetchContent_MakeAvailable(sebaris)
else()
    find_package(sebaris 0.1 REQUIRED)
endif()

add_executable(consumer main.cpp)
target_link_libraries(consumer PRIVATE sebaris::rules sebaris::ai)
