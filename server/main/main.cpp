// sebaris-server
#include <exception>

#include "commands.hpp"
#include "log.hpp"

namespace sebaris::server {
namespace {

ExitStatus run(int argc, char** argv) {
    const auto options = read_options(argc, argv);
    if (!options) return options.error();

    try {
        return options->command == Options::Command::serve ? serve(*options)
                                                           : healthcheck(*options);
    } catch (const std::exception& failure) {
        log::error(failure.what());
        return ExitStatus::failed;
    }
}

}  // namespace
}  // namespace sebaris::server

int main(int argc, char** argv) {
    return static_cast<int>(sebaris::server::run(argc, argv));
}
