// Each flag's environment variable: `--some-flag` has `SEBARIS_SOME_FLAG`.
#pragma once

namespace CLI {  // NOLINT(readability-identifier-naming): CLI11's name.
class App;
}

namespace sebaris::server {

/// After parsing, sets the flags that were not given, and throws `CLI::ValidationError` with the
/// name of a variable that is bad. CLI11's own reading ignores such a one, from version 2.4 on.
void read_variables(CLI::App& cli);

/// Call it only after parsing, or CLI11 would read them itself.
void show_variables_in_help(CLI::App& cli);

}  // namespace sebaris::server
