sebaris_program(sebaris-load
    SOURCES
        boards.cpp bystanders.cpp crowd.cpp database.cpp games.cpp main.cpp network.cpp process.cpp
        server.cpp startup.cpp table.cpp
    LINK
        sebaris::ai sebaris::domain sebaris::protocol Boost::headers CLI11::CLI11 fmt::fmt
        SQLite::SQLite3 Threads::Threads)

add_dependencies(sebaris-load sebaris-server)
