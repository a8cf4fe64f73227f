// What the program can be asked to do.
#pragma once

#include "options.hpp"

namespace sebaris::server {

/// Until SIGTERM or SIGINT.
ExitStatus serve(const Options& options);

ExitStatus healthcheck(const Options& options);

}  // namespace sebaris::server
