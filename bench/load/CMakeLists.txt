sebaris_program(sebaris-load SOURCES .
    LINK
        sebaris::ai sebaris::domain sebaris::explorer sebaris::protocol Boost::headers CLI11::CLI11
        fmt::fmt SQLite::SQLite3 Threads::Threads)
target_include_directories(sebaris-load PRIVATE .)
sebaris_join_across_folders(sebaris-load)

add_dependencies(sebaris-load sebaris-server)
