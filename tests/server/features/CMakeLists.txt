sebaris_test(features SOURCES .
    LINK sebaris::ai sebaris::simulation nlohmann_json::nlohmann_json
    TOGETHER overlapping "Steps/Overlapping.*")
target_include_directories(features_test PRIVATE . "${PROJECT_SOURCE_DIR}/server/net/src")
sebaris_join_across_folders(features_test)
