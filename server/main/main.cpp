// sebaris-server
#include <csignal>
#include <exception>
#include <iostream>
#include <new>

#include "commands.hpp"

namespace sebaris::server {
namespace {

ExitStatus carry_out(const Options& options) {
    switch (options.command) {
        case Options::Command::healthcheck: return healthcheck(options);
        case Options::Command::admin: return administer(options);
        case Options::Command::backup: return back_up(options);
        case Options::Command::restore: return restore(options);
        case Options::Command::copy: return copy(options);
        case Options::Command::serve: break;
    }
    return serve(options);
}

ExitStatus run(int argc, char** argv) {
    const auto options = read_options(argc, argv);
    if (!options) return options.error();
    log::use(options->log_format);

    // A closed log pipe or a file size limit is a failed write, not the end of everyone's game.
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);

    try {
        return carry_out(*options);
    } catch (const std::bad_alloc&) {
        log::error("there is not enough memory");
        return ExitStatus::failed;
    } catch (const std::exception& failure) {
        log::error(failure.what());
        return ExitStatus::failed;
    }
}

}  // namespace

ExitStatus fail(std::string_view cause) {
    std::cerr << cause << '\n';
    return ExitStatus::failed;
}

}  // namespace sebaris::server

int main(int argc, char** argv) {
    return static_cast<int>(sebaris::server::run(argc, argv));
}
