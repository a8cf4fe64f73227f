# Precompiled headers, for unoptimised code: a third of its time goes on reading the same headers.

# sebaris_precompile(NAME HEADERS ... [LINK ...]) precompiles the standard library and the headers.
function(sebaris_precompile name)
    cmake_parse_arguments(PARSE_ARGV 1 ARG "" "" "HEADERS;LINK")

    file(CONFIGURE OUTPUT ${name}.cpp CONTENT "")
    add_library(${name} OBJECT EXCLUDE_FROM_ALL "${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp")
    target_link_libraries(${name} PRIVATE ${ARG_LINK})
    target_precompile_headers(${name} PRIVATE
        <algorithm> <array> <charconv> <chrono> <coroutine> <deque> <filesystem> <functional> <map>
        <memory> <mutex> <optional> <ranges> <set> <span> <string> <thread> <unordered_map>
        <variant> <vector> ${ARG_HEADERS})
    sebaris_warnings(${name})
    sebaris_cache_with_precompiled(${name})
endfunction()

# Where a source's flags differ from the precompiled header's, g++ reads the plain headers instead.
# Other compilers stop with an error, and so go without.
function(sebaris_use_precompiled target name)
    if(NOT CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
        return()
    endif()

    set_target_properties(${target} PROPERTIES
        PRECOMPILE_HEADERS_REUSE_FROM ${name} PCH_WARN_INVALID OFF)
    add_dependencies(${target} ${name})
    sebaris_cache_with_precompiled(${target})
endfunction()

# ccache passes over whatever uses a precompiled header, unless it is given these settings.
function(sebaris_cache_with_precompiled target)
    if(CMAKE_CXX_COMPILER_LAUNCHER MATCHES "ccache$")
        set_property(TARGET ${target} PROPERTY CXX_COMPILER_LAUNCHER
            env CCACHE_SLOPPINESS=pch_defines,time_macros ${CMAKE_CXX_COMPILER_LAUNCHER})
    endif()
endfunction()

if(PROJECT_IS_TOP_LEVEL AND CMAKE_BUILD_TYPE STREQUAL Debug)
    sebaris_precompile(sebaris_standard_headers)
endif()
