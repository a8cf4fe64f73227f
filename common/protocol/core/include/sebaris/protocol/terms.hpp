// How any message names a game, or the terms of one.
#pragma once

#include <string_view>

#include "sebaris/protocol/json.hpp"

namespace sebaris::protocol {

struct AboutGame {
    std::string game;
};
SEBARIS_FIELDS(AboutGame, (), (game))

/// A player's time for the whole game, or in a slow game their days for each move.
struct TimeControl {
    static constexpr std::string_view lone_field = "days";

    int initial_s = 0;
    int increment_s = 0;
    /// 0 unless the game is slow, and then the other two are 0.
    int days = 0;

    friend bool operator==(const TimeControl&, const TimeControl&) = default;
};
SEBARIS_FIELDS(TimeControl, (), (initial_s, increment_s, days))

/// The terms of a game. A message that derives from this has them among its own fields.
struct Terms {
    Rule rule = Rule::freestyle;
    Opening opening = Opening::free;
    std::optional<TimeControl> clock;
    bool rated = false;

    friend bool operator==(const Terms&, const Terms&) = default;
};
SEBARIS_FIELDS(Terms, (), (rule, opening, clock, rated))

/// Terms as a client asks for them: what it leaves out takes its default.
struct AskedTerms {
    std::optional<Rule> rule;
    std::optional<Opening> opening;
    std::optional<TimeControl> clock;
    std::optional<bool> rated;

    friend bool operator==(const AskedTerms&, const AskedTerms&) = default;
};
SEBARIS_FIELDS(AskedTerms, (), (rule, opening, clock, rated))

}  // namespace sebaris::protocol
