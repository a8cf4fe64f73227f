// A tournament as a Tournament Report File, which FIDE's pairing programs read.
#pragma once

#include <chrono>
#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "sebaris/pairing/history.hpp"

namespace sebaris::pairing {

/// What the file says besides the results. All text is UTF-8.
struct TrfDetails {
    std::string name;
    /// One for each entrant.
    std::vector<std::string> player_names;
    /// How many rounds a Swiss is to have; 0 once it has ended.
    std::size_t planned_rounds = 0;
    std::optional<std::chrono::sys_days> started_on;
    std::optional<std::chrono::sys_days> ended_on;
};

/// The player who places the first stone counts as White.
std::string write_trf(const History& history, const TrfDetails& details);

}  // namespace sebaris::pairing
