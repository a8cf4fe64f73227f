# Everything that does not touch the terminal: text, games on the device, the server, the bot.
sebaris_library(cli
    SOURCES src/bot src/device src/remote src/text
    PUBLIC sebaris::learn sebaris::protocol Threads::Threads
    PRIVATE
        Boost::headers Boost::url fmt::fmt ICU::i18n ICU::uc nlohmann_json::nlohmann_json
        OpenSSL::SSL)

include(phrases.cmake)
set(generated "${CMAKE_CURRENT_BINARY_DIR}/generated")
sebaris_generate_phrases("${PROJECT_SOURCE_DIR}/translations" "${generated}")
target_include_directories(sebaris_cli PUBLIC "${generated}")
target_sources(sebaris_cli PRIVATE "${generated}/catalogue.cpp")

sebaris_program(sebaris
    SOURCES src/client.cpp src/main.cpp src/commands src/console src/screens
    LINK
        sebaris::cli sebaris::records CLI11::CLI11
        nlohmann_json::nlohmann_json PkgConfig::ncursesw)
target_include_directories(sebaris PRIVATE src)
sebaris_join_across_folders(sebaris)

sebaris_optimise_lightly(sebaris_cli)
sebaris_optimise_lightly(sebaris)

# Beast needs 0.8 GB to compile, and 1.3 GB together with its neighbours.
set_source_files_properties(src/remote/transport.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# A test links a catalogue of its own in place of this one.
set_source_files_properties("${generated}/catalogue.cpp" PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# ncurses has macros with names such as `lines` and `erase`, which must not reach other files.
set_source_files_properties(src/console/canvas.cpp src/console/curses_mode.cpp
    PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
