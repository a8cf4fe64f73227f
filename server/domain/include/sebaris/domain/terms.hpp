// What two players agree on before a game.
#pragma once

#include <chrono>
#include <optional>

#include "sebaris/rules/terms.hpp"

namespace sebaris::domain {

struct TimeControl {
    std::chrono::seconds initial{};
    std::chrono::seconds increment{};

    friend bool operator==(const TimeControl&, const TimeControl&) = default;
};

/// From 15 seconds to 3 hours, with an increment of up to 3 minutes.
bool is_valid(TimeControl control);

struct Terms {
    Rule rule = Rule::freestyle;
    Opening opening = Opening::free;
    std::optional<TimeControl> clock;
    bool rated = false;
    /// For each move of a slow game, which has no `clock`. Otherwise 0.
    int days = 0;

    bool is_slow() const { return days != 0; }

    friend bool operator==(const Terms&, const Terms&) = default;
};

/// Whether the terms have no clock, a valid one, or 1 to 14 days a move.
bool has_valid_time(const Terms& terms);

}  // namespace sebaris::domain
