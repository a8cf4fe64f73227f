# sebaris_fuzzer(NAME [SOURCES ...] LINK ...) makes tests/bin/NAME_fuzzer from NAME_fuzzer.cpp.
# Without SEBARIS_FUZZ it only compiles the sources, which keeps them in step with what they call.
function(sebaris_fuzzer name)
    cmake_parse_arguments(PARSE_ARGV 1 ARG "" "" "SOURCES;LINK")
    set(target ${name}_fuzzer)

    if(SEBARIS_FUZZ)
        add_executable(${target} ${target}.cpp ${ARG_SOURCES})
        target_link_options(${target} PRIVATE -fsanitize=fuzzer)
    else()
        add_library(${target} OBJECT ${target}.cpp ${ARG_SOURCES})
        target_compile_options(${target} PRIVATE -O0)
    endif()
    target_link_libraries(${target} PRIVATE ${ARG_LINK})
    sebaris_warnings(${target})
endfunction()

sebaris_fuzzer(records LINK sebaris::records)
sebaris_fuzzer(moves SOURCES entry.cpp LINK sebaris::rules)
sebaris_fuzzer(roster SOURCES entry.cpp LINK sebaris::clubs)
sebaris_fuzzer(stored SOURCES entry.cpp LINK sebaris::learn sebaris::records)
sebaris_fuzzer(gomocup SOURCES entry.cpp LINK sebaris_pbrain)
sebaris_fuzzer(commands SOURCES entry.cpp LINK sebaris::protocol nlohmann_json::nlohmann_json)
sebaris_fuzzer(routes
    SOURCES entry.cpp scripted_server.cpp
    LINK sebaris::simulation nlohmann_json::nlohmann_json)
target_include_directories(routes_fuzzer PRIVATE ../../server/net/src)

# New paths through the engine's search would draw the fuzzer away from the server.
if(SEBARIS_FUZZ)
    target_compile_options(sebaris_ai PRIVATE -fno-sanitize=fuzzer-no-link)
endif()
