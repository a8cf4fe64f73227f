// Why something that the player asked for did not happen.
#pragma once

#include <chrono>
#include <optional>
#include <string>

#include "sebaris/rules/result.hpp"

namespace sebaris::cli {

struct Failure {
    /// Names the cause, in the player's language.
    std::string message;
    /// The server's error code, if it was the server that refused.
    std::string code;
    /// Set when the server said that the same request may work later.
    std::optional<std::chrono::milliseconds> retry_after;
    /// The command line was wrong, so nothing was tried.
    bool is_usage = false;
};

template <typename T = Done>
using Attempt = Result<T, Failure>;

}  // namespace sebaris::cli
