# These need `npm ci` in this folder, which scripts/test runs.
find_program(SEBARIS_NODE NAMES node nodejs)

# games/clocks.test.js becomes the test SUITE.games.clocks, with the label SUITE.
function(end_to_end_test suite file nodes)
    string(REGEX REPLACE "(.+)/(.+)\\.test\\.js" "${suite}.\\1.\\2" name "${file}")
    add_test(NAME ${name}
        COMMAND "${SEBARIS_NODE}" --test-reporter=spec "${file}"
        WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
    set_tests_properties(${name} PROPERTIES
        LABELS ${suite} TIMEOUT 900
        ENVIRONMENT "SEBARIS_BIN=${PROJECT_BINARY_DIR}/bin;SEBARIS_TEST_NODES=${nodes}")
endfunction()

file(GLOB files CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" */*.test.js)
foreach(file IN LISTS files)
    end_to_end_test(end-to-end "${file}" 0)

    # These folders are about one process, start their own cluster, or need no server.
    if(NOT file MATCHES "^(faults|operations|tools)/")
        end_to_end_test(two-nodes "${file}" 2)
    endif()
endforeach()
