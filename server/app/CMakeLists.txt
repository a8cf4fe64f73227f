sebaris_library(app
    SOURCES
        src/accounts.cpp src/admin.cpp src/application.cpp src/archive.cpp src/background.cpp
        src/chat.cpp src/computer.cpp src/following.cpp src/game_write.cpp src/host.cpp
        src/leaderboards.cpp src/lobby.cpp src/local_bus.cpp src/logins.cpp src/passwords.cpp
        src/presence.cpp src/referee.cpp src/results.cpp src/seeks.cpp src/table.cpp
        src/table_news.cpp src/tables.cpp src/turnstile.cpp src/visitor.cpp
    PUBLIC sebaris::domain
    PRIVATE sebaris::ai)
