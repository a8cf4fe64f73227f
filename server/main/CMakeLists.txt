sebaris_program(sebaris-server
    SOURCES
        healthcheck.cpp log.cpp main.cpp options.cpp public_url.cpp serve.cpp sodium_secrets.cpp
        thread_pool.cpp
    LINK
        sebaris::api sebaris::store Boost::url CLI11::CLI11 spdlog::spdlog PkgConfig::sodium
        PkgConfig::utf8proc Threads::Threads)
