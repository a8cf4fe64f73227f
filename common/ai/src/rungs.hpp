// How each rung of the ladder plays, the weakest first. docs/ladder.md has the measured steps.
#pragma once

#include <array>

#include "sebaris/ai/ladder.hpp"

#include "editions/2/habits.hpp"

namespace sebaris::ai {

constexpr std::array<edition2::Habits, rung_count> rung_habits{{
    {.slip_percent = 70, .whim = 900},
    {.slip_percent = 50, .whim = 700},
    {.slip_percent = 35, .whim = 550},
    {.slip_percent = 20, .whim = 450},
    {.slip_percent = 10, .fours_seen = 2, .whim = 350},
    {.slip_percent = 6, .fours_seen = 2, .whim = 250},
    {.slip_percent = 4, .fours_seen = 3, .whim = 150},
    {.slip_percent = 2, .fours_seen = 4, .whim = 80},
    {.slip_percent = 2, .fours_seen = 6, .whim = 60, .care_percent = 60, .nodes = 100, .sway = 40},
    {.care_percent = 100, .nodes = 120, .sway = 40},
    {.care_percent = 100, .nodes = 400, .sway = 40},
    {.care_percent = 100, .nodes = 1500, .sway = 20},
}};

}  // namespace sebaris::ai
