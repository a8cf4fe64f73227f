// Why a win over the computer is not taken in, or not found.
#pragma once

#include "sebaris/core/refusal.hpp"

namespace sebaris::server::refusal {

constexpr Refusal unknown_edition{
    422, "unknown_edition", "This server cannot replay that edition. Keep the win for later."};
constexpr Refusal too_many_results{429, "rate_limited",
                                   "Too many of your wins are waiting to be replayed."};
constexpr Refusal no_such_result{404, "not_found", "No result has that id."};

}  // namespace sebaris::server::refusal
