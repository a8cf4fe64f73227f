// What the program can be asked to do.
#pragma once

#include "command_line/options.hpp"

namespace sebaris::server {

/// Until SIGTERM or SIGINT.
ExitStatus serve(const Options& options);

ExitStatus healthcheck(const Options& options);
ExitStatus administer(const Options& options);
ExitStatus back_up(const Options& options);
ExitStatus restore(const Options& options);
ExitStatus copy(const Options& options);

/// Prints why a command has failed.
ExitStatus fail(std::string_view cause);

}  // namespace sebaris::server
