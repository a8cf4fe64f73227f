# Someone else's project. It fetches Sebaris if given a URL, and otherwise finds it installed.
cmake_minimum_required(VERSION 3.22)
project(consumer LANGUAGES CXX)

if(SEBARIS_URL)
    include(FetchContent)
    FetchContent_Declare(sebaris GIT_REPOSITORY "${SEBARIS_URL}" GIT_TAG main)
    FetchContent_MakeAvailable(sebaris)
else()
    find_package(sebaris 0.1 REQUIRED)
    message(STATUS "Found Sebaris ${sebaris_VERSION}")

    file(GLOB released_programs ../../released/library/*.cpp)
    foreach(source IN LISTS released_programs)
        cmake_path(GET source STEM name)
        add_executable(${name} "${source}")
        target_link_libraries(${name} PRIVATE sebaris::rules sebaris::ai)
    endforeach()
endif()

add_executable(consumer main.cpp)
target_link_libraries(consumer PRIVATE sebaris::rules sebaris::ai)
