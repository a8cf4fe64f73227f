sebaris_test(features
    LINK sebaris::ai sebaris::simulation nlohmann_json::nlohmann_json
    TOGETHER overlapping "Steps/Overlapping.*")
target_include_directories(features_test PRIVATE "${PROJECT_SOURCE_DIR}/server/net/src")
