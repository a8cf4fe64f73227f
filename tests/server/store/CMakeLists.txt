sebaris_test(store
    SOURCES
        accounts_test.cpp backends.cpp boards_test.cpp disk_test.cpp event_format_test.cpp
        game_time_test.cpp games_test.cpp lobby_test.cpp opening_test.cpp points_test.cpp
        store_fixture.cpp
    LINK sebaris::store SQLite::SQLite3)
target_include_directories(store_test PRIVATE "${PROJECT_SOURCE_DIR}/server/store/src")
