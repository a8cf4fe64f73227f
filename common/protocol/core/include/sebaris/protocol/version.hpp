// The protocol's version, which a client states as `?protocol=` on any route, the socket's
// included.
#pragma once

namespace sebaris::protocol {

/// The version of a client that states none. It fails on a value that it does not know.
constexpr int first_version = 1;

/// From version 2 on, a client skips what it cannot read.
constexpr int current_version = 2;

}  // namespace sebaris::protocol
