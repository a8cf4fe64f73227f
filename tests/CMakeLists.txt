find_package(GTest CONFIG REQUIRED)
include(GoogleTest)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests/bin")

# Optimising a test's own code costs far more time than it saves. What it tests stays optimised.
set(unoptimised $<$<CONFIG:Release>:-O0>)

sebaris_precompile(sebaris_test_headers HEADERS <gmock/gmock.h> <gtest/gtest.h> LINK GTest::gmock)
target_compile_options(sebaris_test_headers PRIVATE ${unoptimised})

# sebaris_test(NAME [SOURCES ...] LINK ...) makes tests/bin/NAME_test, with the CTest label NAME.
# SOURCES are as for sebaris_program.
# With TOGETHER GROUP FILTER, the tests that the filter picks are one CTest test, NAME.GROUP.
function(sebaris_test name)
    cmake_parse_arguments(PARSE_ARGV 1 ARG "" "" "SOURCES;LINK;TOGETHER")

    sebaris_program(${name}_test
        SOURCES ${ARG_SOURCES}
        LINK ${ARG_LINK} sebaris::testing GTest::gmock_main)
    target_compile_options(${name}_test PRIVATE ${unoptimised})
    sebaris_use_precompiled(${name}_test sebaris_test_headers)

    set(apart "*")
    if(ARG_TOGETHER)
        list(POP_FRONT ARG_TOGETHER group filter)
        add_test(NAME ${name}.${group} COMMAND ${name}_test "--gtest_filter=${filter}")
        set_tests_properties(${name}.${group} PROPERTIES LABELS ${name} TIMEOUT 900)
        set(apart "-${filter}")
    endif()

    gtest_discover_tests(${name}_test TEST_FILTER "${apart}"
        TEST_PREFIX "${name}." DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
        PROPERTIES LABELS ${name} TIMEOUT 900)
endfunction()

find_program(SEBARIS_NODE NAMES node nodejs)

# sebaris_node_test(NAME LABEL FILE [ARGUMENT...]) runs a file of JavaScript tests, in its
# CMakeLists.txt's folder and on the programs of this build.
function(sebaris_node_test name label)
    add_test(NAME ${name} COMMAND "${SEBARIS_NODE}" --test-reporter=spec ${ARGN}
        WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
    set_tests_properties(${name} PROPERTIES
        LABELS ${label} TIMEOUT 900 ENVIRONMENT "SEBARIS_BIN=${PROJECT_BINARY_DIR}/bin")
endfunction()

add_subdirectory(support)

# A first run of CTest starts the tests in this order. The slow ones lead, so that none ends alone.
add_subdirectory(client-web)
add_subdirectory(packaging)
add_subdirectory(simulation)
add_subdirectory(client-cli)
add_subdirectory(end-to-end)
add_subdirectory(released)

add_subdirectory(common/rules)
add_subdirectory(common/ai)
add_subdirectory(common/learn)
add_subdirectory(common/protocol)
add_subdirectory(common/records)

add_subdirectory(server/domain)
add_subdirectory(server/pairing)
add_subdirectory(server/store)
add_subdirectory(server/features)
add_subdirectory(server/clubs)
add_subdirectory(server/net)
add_subdirectory(server/site)
add_subdirectory(faults)
add_subdirectory(fuzz)

add_subdirectory(client-cli/pbrain)
