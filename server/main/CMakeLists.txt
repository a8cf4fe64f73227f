sebaris_program(sebaris-server
    SOURCES
        admin.cpp admin_desk.cpp admin_request.cpp admin_socket.cpp backup_schedule.cpp copies.cpp
        healthcheck.cpp heap.cpp log.cpp main.cpp node.cpp options.cpp public_url.cpp serve.cpp
        sodium_secrets.cpp storage.cpp subcommands.cpp thread_pool.cpp
    LINK
        sebaris::api sebaris::store Boost::url CLI11::CLI11 nlohmann_json::nlohmann_json
        spdlog::spdlog PkgConfig::sodium PkgConfig::utf8proc Threads::Threads)
