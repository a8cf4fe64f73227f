# These need `npm ci` in this folder, which scripts/test runs.
file(GLOB files CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" */*.test.js)
foreach(file IN LISTS files)
    # games/clocks.test.js has the topic games.clocks.
    string(REGEX REPLACE "(.+)/(.+)\\.test\\.js" "\\1.\\2" topic "${file}")

    sebaris_node_test(end-to-end.${topic} end-to-end "${file}")
    set_property(TEST end-to-end.${topic} APPEND PROPERTY ENVIRONMENT SEBARIS_TEST_NODES=0)

    # These folders are about one process, start their own cluster, or need no server.
    if(NOT file MATCHES "^(faults|operations|tools)/")
        sebaris_node_test(two-nodes.${topic} two-nodes "${file}")
        set_property(TEST two-nodes.${topic} APPEND PROPERTY ENVIRONMENT SEBARIS_TEST_NODES=2)
    endif()
endforeach()
