# Everything that does not touch the terminal: text, games on the device, and the server.
sebaris_library(cli
    SOURCES
        src/device/archive.cpp
        src/device/files.cpp
        src/device/formats.cpp
        src/device/home.cpp
        src/device/local_game.cpp
        src/device/thinker.cpp
        src/remote/api.cpp
        src/remote/online_game.cpp
        src/remote/server_url.cpp
        src/remote/session.cpp
        src/remote/sync.cpp
        src/remote/transport.cpp
        src/remote/visit.cpp
        src/text/help.cpp
        src/text/phrase.cpp
        src/text/plain.cpp
        src/text/reports.cpp
        src/text/review.cpp
        src/text/verbs.cpp
        src/text/wording.cpp
    PUBLIC sebaris::learn sebaris::protocol Threads::Threads
    PRIVATE Boost::headers Boost::url fmt::fmt nlohmann_json::nlohmann_json OpenSSL::SSL)

sebaris_program(sebaris
    SOURCES
        src/client.cpp
        src/commands/account.cpp
        src/commands/arguments.cpp
        src/commands/block.cpp
        src/commands/command_line.cpp
        src/commands/convert.cpp
        src/commands/games.cpp
        src/commands/help.cpp
        src/commands/history.cpp
        src/commands/json_output.cpp
        src/commands/judge.cpp
        src/commands/leaderboard.cpp
        src/commands/login.cpp
        src/commands/logout.cpp
        src/commands/move.cpp
        src/commands/online.cpp
        src/commands/play.cpp
        src/commands/profile.cpp
        src/commands/puzzle.cpp
        src/commands/record_file.cpp
        src/commands/register.cpp
        src/commands/review.cpp
        src/commands/solve.cpp
        src/commands/sync.cpp
        src/commands/token.cpp
        src/commands/watch.cpp
        src/console/board_painter.cpp
        src/console/canvas.cpp
        src/console/curses_mode.cpp
        src/console/full_screen.cpp
        src/console/line_console.cpp
        src/console/line_reader.cpp
        src/console/page.cpp
        src/console/page_painter.cpp
        src/console/terminal_guard.cpp
        src/main.cpp
        src/screens/account.cpp
        src/screens/account_menu.cpp
        src/screens/dialogs.cpp
        src/screens/fair_play.cpp
        src/screens/forms.cpp
        src/screens/lesson_table.cpp
        src/screens/lobby.cpp
        src/screens/local_table.cpp
        src/screens/main_menu.cpp
        src/screens/online_page.cpp
        src/screens/online_table.cpp
        src/screens/pairing.cpp
        src/screens/puzzle_table.cpp
        src/screens/review_table.cpp
        src/screens/standings.cpp
        src/screens/table.cpp
        src/screens/table_talk.cpp
    LINK
        sebaris::cli sebaris::records CLI11::CLI11
        nlohmann_json::nlohmann_json PkgConfig::ncursesw)
target_include_directories(sebaris PRIVATE src)

# ncurses has macros with names such as `lines` and `erase`, which must not reach other files.
set_source_files_properties(src/console/canvas.cpp src/console/curses_mode.cpp
    PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
