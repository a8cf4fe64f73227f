add_subdirectory(library)

# These use the harness in tests/end-to-end. The browser's are in client-web/tests/app/released.spec.js.
file(GLOB files CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.test.js)
foreach(file IN LISTS files)
    cmake_path(GET file STEM topic)
    sebaris_node_test(released.${topic} released "${file}")
endforeach()
