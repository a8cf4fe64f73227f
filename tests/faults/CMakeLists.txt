# Native parts of the end-to-end tests of faults.

# It is loaded ahead of any sanitizer's runtime, and so cannot use one.
add_library(faulty_machine MODULE faulty_machine.cpp)
set_target_properties(faulty_machine PROPERTIES
    PREFIX "" LIBRARY_OUTPUT_DIRECTORY "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
target_compile_options(faulty_machine PRIVATE -fno-sanitize=all)
target_link_options(faulty_machine PRIVATE -fno-sanitize=all)
target_link_libraries(faulty_machine PRIVATE ${CMAKE_DL_LIBS})
sebaris_warnings(faulty_machine)

sebaris_program(easy_wins SOURCES easy_wins.cpp LINK sebaris::ai sebaris::domain)
