// Keeps the second half of a double press from landing on whatever has taken the first one's place.
#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "console/curses_mode.hpp"

namespace sebaris::cli {

class PressGuard {
public:
    /// What a press would do, in any words that are equal when the action is.
    using Meaning = std::vector<std::string>;

    /// Call before each wait for a stroke. The time for a slip runs from the first wait after an
    /// action, so that a press made while the action was under way is caught too.
    void begin_waiting();
    /// Any other key, or a click elsewhere, shows that the next action is meant.
    void note(const Stroke& stroke);
    /// False for a quick repeat of the last press that would now do something else.
    bool admits(const Meaning& meaning);
    /// Treats whatever Enter comes next as such a repeat.
    void expect_slip();

private:
    using Clock = std::chrono::steady_clock;

    /// Of the last press, for as long as it may be repeated by mistake.
    std::optional<Meaning> meaning_;
    std::optional<Clock::time_point> acted_at_;
    /// None for a key.
    std::optional<std::pair<int, int>> place_;
};

}  // namespace sebaris::cli
