sebaris_test(pbrain SOURCES brain_test.cpp LINK sebaris_pbrain)
target_compile_definitions(pbrain_test PRIVATE
    PBRAIN_PATH="$<TARGET_FILE:pbrain-sebaris>"
    SEBARIS_SANITIZERS="${SEBARIS_SANITIZE}")
add_dependencies(pbrain_test pbrain-sebaris)
