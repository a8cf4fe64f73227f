sebaris_test(store
    LINK sebaris::features sebaris::store SQLite::SQLite3
    # In one process, so that PostgreSQL starts once.
    TOGETHER postgresql "*/postgresql:Sharing.*")
target_include_directories(store_test PRIVATE "${PROJECT_SOURCE_DIR}/server/store/src")
set_source_files_properties(postgres_backend.cpp PROPERTIES COMPILE_DEFINITIONS
    SEBARIS_POSTGRES_SCRIPT="${PROJECT_SOURCE_DIR}/tests/support/postgres.sh")
