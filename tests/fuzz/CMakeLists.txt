# sebaris_fuzzer(NAME LINK ...) makes tests/bin/NAME_fuzzer from NAME_fuzzer.cpp. Without
# SEBARIS_FUZZ it only compiles the source, which keeps it in step with the code that it calls.
function(sebaris_fuzzer name)
    cmake_parse_arguments(PARSE_ARGV 1 ARG "" "" "LINK")
    set(target ${name}_fuzzer)

    if(SEBARIS_FUZZ)
        add_executable(${target} ${target}.cpp)
        target_link_options(${target} PRIVATE -fsanitize=fuzzer)
    else()
        add_library(${target} OBJECT ${target}.cpp)
    endif()
    target_link_libraries(${target} PRIVATE ${ARG_LINK})
    sebaris_warnings(${target})
endfunction()

sebaris_fuzzer(records LINK sebaris::records)
