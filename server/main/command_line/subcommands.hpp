// The command lines of the server's subcommands.
#pragma once

#include "command_line/options.hpp"

namespace CLI {  // NOLINT(readability-identifier-naming): the library's name.
class App;
}

namespace sebaris::server {

/// Each also takes the flags that `cli` has. `options` is filled in when `cli` parses.
void add_subcommands(CLI::App& cli, Options& options);

}  // namespace sebaris::server
