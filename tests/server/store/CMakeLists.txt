sebaris_test(store
    SOURCES
        accounts_test.cpp admin_test.cpp backends.cpp boards_test.cpp disk_test.cpp
        event_format_test.cpp game_time_test.cpp games_test.cpp lobby_test.cpp migration_test.cpp
        opening_test.cpp points_test.cpp postgres_backend.cpp pruning_test.cpp sharing_test.cpp
        store_fixture.cpp
    LINK sebaris::store SQLite::SQLite3
    # In one process, so that PostgreSQL starts once.
    TOGETHER postgresql "*/postgresql:Sharing.*")
target_include_directories(store_test PRIVATE "${PROJECT_SOURCE_DIR}/server/store/src")
set_source_files_properties(postgres_backend.cpp PROPERTIES COMPILE_DEFINITIONS
    SEBARIS_POSTGRES_SCRIPT="${PROJECT_SOURCE_DIR}/tests/support/postgres.sh")
