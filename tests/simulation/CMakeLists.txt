add_subdirectory(support)

sebaris_test(simulation LINK sebaris::ai sebaris::simulation)
