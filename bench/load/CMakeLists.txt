sebaris_program(sebaris-load
    LINK
        sebaris::ai sebaris::domain sebaris::explorer sebaris::protocol Boost::headers CLI11::CLI11
        fmt::fmt SQLite::SQLite3 Threads::Threads)

add_dependencies(sebaris-load sebaris-server)
