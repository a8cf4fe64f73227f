sebaris_test(records LINK sebaris::records)
target_include_directories(records_test PRIVATE "${PROJECT_SOURCE_DIR}/common/records/src")
