// The server's log, on standard error.
#pragma once

#include <string_view>

namespace sebaris::server::log {

void info(std::string_view message);
void error(std::string_view message);

/// Says the same thing at most once in ten seconds: a full disk fails many tasks a second.
/// For the I/O thread only.
void trouble(std::string_view message);

}  // namespace sebaris::server::log
