# Each database's migrations become string literals, in the order of their numbers.
foreach(database postgresql sqlite)
    file(GLOB migrations CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/migrations/${database}/*.sql")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${migrations})

    set(literals "")
    foreach(migration IN LISTS migrations)
        file(READ "${migration}" script)
        string(APPEND literals "R\"migration(${script})migration\",\n")
    endforeach()
    file(CONFIGURE OUTPUT generated/${database}_migrations.inc CONTENT "@literals@" @ONLY)
endforeach()

sebaris_library(store
    SOURCES
        src/database.cpp src/event_format.cpp src/sql_store.cpp
        src/postgres/batched_games.cpp src/postgres/channel.cpp src/postgres/connection.cpp
        src/postgres/copy.cpp src/postgres/nodes.cpp src/postgres/notice_format.cpp
        src/postgres/open.cpp src/postgres/runner.cpp src/postgres/schema.cpp
        src/postgres/shared_bus.cpp src/postgres/shared_time.cpp src/postgres/text_format.cpp
        src/sqlite/backup.cpp src/sqlite/connection.cpp src/sqlite/files.cpp
        src/sqlite/game_time.cpp src/sqlite/open.cpp src/sqlite/schema.cpp src/sqlite/simulated.cpp
        src/sqlite/threaded_runner.cpp src/sqlite/transactions.cpp
        src/tables/accounts.cpp src/tables/admin.cpp src/tables/admission.cpp src/tables/boards.cpp
        src/tables/game_writes.cpp src/tables/games.cpp src/tables/housekeeping.cpp
        src/tables/ledger.cpp src/tables/lobby.cpp src/tables/points.cpp src/tables/ratings.cpp
    PUBLIC sebaris::app
    PRIVATE PkgConfig::libpq PkgConfig::utf8proc SQLite::SQLite3 Threads::Threads)
target_include_directories(sebaris_store PRIVATE src "${CMAKE_CURRENT_BINARY_DIR}/generated")
