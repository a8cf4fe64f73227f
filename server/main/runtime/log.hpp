// The server's log, on standard error. No password, token or client's address goes into it, and no
// secret but the first host's link.
#pragma once

#include <cstdint>
#include <string_view>

namespace sebaris::server::log {

enum class Format : std::uint8_t { text, json };

/// Before any thread logs.
void use(Format format);

void info(std::string_view message);
void error(std::string_view message);

/// Says the same thing at most once in ten seconds: a full disk fails many tasks a second.
/// For the I/O thread only.
void trouble(std::string_view message);

}  // namespace sebaris::server::log
