find_package(CLI11 CONFIG REQUIRED)

sebaris_program(sebaris-review-bench SOURCES losses.cpp LINK sebaris::learn CLI11::CLI11)
target_include_directories(sebaris-review-bench PRIVATE ../engine)
