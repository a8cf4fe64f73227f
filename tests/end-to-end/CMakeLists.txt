# These need `npm ci` in this folder, which scripts/test runs.
find_program(SEBARIS_NODE NAMES node nodejs)

function(end_to_end_test suite topic nodes)
    add_test(NAME ${suite}.${topic}
        COMMAND "${SEBARIS_NODE}" --test-reporter=spec "${topic}.test.js"
        WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
    set_tests_properties(${suite}.${topic} PROPERTIES
        LABELS ${suite} TIMEOUT 900
        ENVIRONMENT "SEBARIS_BIN=${PROJECT_BINARY_DIR}/bin;SEBARIS_TEST_NODES=${nodes}")
endfunction()

# These are about an SQLite file or one process, start their own cluster, or need no server.
set(run_once
    admin-socket backup cluster convert copy crash damage descriptions descriptors disk load
    monitoring outages process rates second-server sizes stalling wall-clock)

file(GLOB files CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.test.js)
foreach(file IN LISTS files)
    string(REPLACE ".test.js" "" topic "${file}")
    end_to_end_test(end-to-end ${topic} 0)
    if(NOT topic IN_LIST run_once)
        end_to_end_test(two-nodes ${topic} 2)
    endif()
endforeach()
