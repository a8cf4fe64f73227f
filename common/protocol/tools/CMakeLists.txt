file(GLOB_RECURSE headers CONFIGURE_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/../*.hpp")
list(TRANSFORM headers REPLACE "^.*/include/(sebaris/.*)$" "#include \"\\1\"\n")
list(JOIN headers "" includes)
file(CONFIGURE OUTPUT every_message.hpp CONTENT "${includes}")

sebaris_program(describe_protocol LINK sebaris::protocol)
target_include_directories(describe_protocol PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
set_target_properties(describe_protocol PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests/bin")

# It runs for a moment, so optimising it would only cost time.
target_compile_options(describe_protocol PRIVATE $<$<CONFIG:Release>:-O0>)
set_target_properties(describe_protocol PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
