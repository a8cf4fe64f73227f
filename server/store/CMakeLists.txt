# The migrations become string literals, in the order of their numbers.
file(GLOB migrations CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/migrations/*.sql")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${migrations})

set(literals "")
foreach(migration IN LISTS migrations)
    file(READ "${migration}" script)
    string(APPEND literals "R\"migration(${script})migration\",\n")
endforeach()
file(CONFIGURE OUTPUT generated/migrations.inc CONTENT "@literals@" @ONLY)

sebaris_library(store
    SOURCES
        src/database.cpp src/event_format.cpp src/game_time.cpp src/job.cpp src/sql_store.cpp
        src/sqlite/connection.cpp src/sqlite/files.cpp src/sqlite/open.cpp src/sqlite/schema.cpp
        src/sqlite/simulated.cpp src/sqlite/threaded_runner.cpp
        src/tables/accounts.cpp src/tables/boards.cpp src/tables/game_writes.cpp
        src/tables/games.cpp src/tables/ledger.cpp src/tables/lobby.cpp src/tables/points.cpp
        src/tables/ratings.cpp
    PUBLIC sebaris::app
    PRIVATE SQLite::SQLite3 Threads::Threads)
target_include_directories(sebaris_store PRIVATE src "${CMAKE_CURRENT_BINARY_DIR}/generated")
