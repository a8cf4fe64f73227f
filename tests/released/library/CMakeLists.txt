# Users' programs, each written against one release's headers. They are built here against the
# source, and by tests/packaging against what is installed.
file(GLOB sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.cpp)
foreach(source IN LISTS sources)
    cmake_path(GET source STEM name)
    sebaris_program(released_${name} SOURCES ${source} LINK sebaris::rules sebaris::ai)
    target_compile_options(released_${name} PRIVATE ${unoptimised})

    add_test(NAME released.library.${name} COMMAND released_${name})
    set_tests_properties(released.library.${name} PROPERTIES LABELS released TIMEOUT 900)
endforeach()
