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
    PUBLIC sebaris::core
    PRIVATE Boost::headers PkgConfig::libpq PkgConfig::utf8proc SQLite::SQLite3 Threads::Threads)
target_include_directories(sebaris_store PRIVATE src "${CMAKE_CURRENT_BINARY_DIR}/generated")
