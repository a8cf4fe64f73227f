sebaris_test(pbrain SOURCES brain_test.cpp LINK sebaris_pbrain)
target_compile_definitions(pbrain_test PRIVATE PBRAIN_PATH="$<TARGET_FILE:pbrain-sebaris>")
add_dependencies(pbrain_test pbrain-sebaris)
