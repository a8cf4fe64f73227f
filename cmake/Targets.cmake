# The shape that every library and program of the project has.

function(sebaris_warnings target)
    if(NOT CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
        return()
    endif()

    # Designated initialisers leave fields at their defaults on purpose.
    target_compile_options(${target} PRIVATE
        -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wnon-virtual-dtor
        -Wno-missing-field-initializers $<$<BOOL:${SEBARIS_WERROR}>:-Werror>)

    # g++ 12 sees overlaps and uninitialised reads inside std::string and std::optional
    # (GCC bugs 105329 and 80635).
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
        target_compile_options(${target} PRIVATE -Wno-restrict -Wno-maybe-uninitialized)
    endif()
endfunction()

# Most of a file's time goes on templates that its neighbours use too, above all under sanitizers.
function(sebaris_join_by_folder target)
    if(NOT SEBARIS_UNITY)
        return()
    endif()

    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
    foreach(source IN LISTS ARGN)
        cmake_path(GET source PARENT_PATH folder)
        string(MAKE_C_IDENTIFIER "in/${folder}" group)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()

    # These would only say that the files were joined. scripts/lint asks them of each source alone.
    target_compile_options(${target} PRIVATE
        -Wno-shadow $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
endfunction()

# For a target with many small folders that share their headers. The limit bounds a unit's memory.
function(sebaris_join_across_folders target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE BATCH UNITY_BUILD_BATCH_SIZE 24)
endfunction()

# sebaris_find_sources(VARIABLE PATH...): a folder stands for every .cpp file below it.
function(sebaris_find_sources variable)
    set(sources "")
    foreach(path IN LISTS ARGN)
        cmake_path(ABSOLUTE_PATH path OUTPUT_VARIABLE full_path)
        if(IS_DIRECTORY "${full_path}")
            file(GLOB_RECURSE path CONFIGURE_DEPENDS
                RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" "${full_path}/*.cpp")
        endif()
        list(APPEND sources ${path})
    endforeach()
    set(${variable} ${sources} PARENT_SCOPE)
endfunction()

# sebaris_compile(TARGET PATH...) gives a target its sources, and the project's way to compile them.
function(sebaris_compile target)
    sebaris_find_sources(sources ${ARGN})
    target_sources(${target} PRIVATE ${sources})
    sebaris_warnings(${target})
    sebaris_join_by_folder(${target} ${sources})
    if(TARGET sebaris_standard_headers)
        sebaris_use_precompiled(${target} sebaris_standard_headers)
    endif()
endfunction()

# sebaris_library(NAME [SOURCES ...] [PUBLIC ...] [PRIVATE ...]) makes sebaris::NAME.
# SOURCES are files or folders, and by default the folder src.
# Only its include/ folder is visible to those who link it, so a wrong include fails to build.
function(sebaris_library name)
    cmake_parse_arguments(PARSE_ARGV 1 ARG "" "" "SOURCES;PUBLIC;PRIVATE")
    set(target sebaris_${name})
    if(NOT ARG_SOURCES)
        set(ARG_SOURCES src)
    endif()

    add_library(${target} STATIC)
    add_library(sebaris::${name} ALIAS ${target})
    set_target_properties(${target} PROPERTIES EXPORT_NAME ${name})
    target_compile_features(${target} PUBLIC cxx_std_20)
    target_include_directories(${target} PUBLIC
        "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>")
    target_link_libraries(${target} PUBLIC ${ARG_PUBLIC} PRIVATE ${ARG_PRIVATE})
    sebaris_compile(${target} ${ARG_SOURCES})
endfunction()

# sebaris_program(NAME [SOURCES ...] LINK ...) makes bin/NAME.
# SOURCES are files or folders, and by default the .cpp files beside the CMakeLists.txt.
function(sebaris_program name)
    cmake_parse_arguments(PARSE_ARGV 1 ARG "" "" "SOURCES;LINK")
    if(NOT ARG_SOURCES)
        file(GLOB ARG_SOURCES CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.cpp)
    endif()

    add_executable(${name})
    target_link_libraries(${name} PRIVATE ${ARG_LINK})
    target_compile_definitions(${name} PRIVATE SEBARIS_VERSION="${PROJECT_VERSION}")
    sebaris_compile(${name} ${ARG_SOURCES})
endfunction()

# Keeps a library optimised in every build type, for code that tests run millions of times.
function(sebaris_always_optimise target)
    if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
        target_compile_options(${target} PRIVATE $<$<CONFIG:Debug>:-O2>)
        set_target_properties(${target} PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
    endif()

    # These checks cost the search a third of its speed. AddressSanitizer still stops a stray access.
    if(SEBARIS_SANITIZE MATCHES address)
        target_compile_options(${target} PRIVATE
            -fno-sanitize=alignment,null,object-size,pointer-overflow)
    endif()
endfunction()

# For code that mostly waits for a person or the network. It compiles in half the time.
function(sebaris_optimise_lightly target)
    if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
        target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-Og>)
    endif()
endfunction()
