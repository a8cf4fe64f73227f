// How each rung of the ladder plays, the weakest first. docs/ladder.md has the measured steps.
#pragma once

#include <array>

#include "sebaris/ai/ladder.hpp"

#include "editions/2/habits.hpp"

namespace sebaris::ai {

// clang-format off
constexpr std::array<edition2::Habits, rung_count> rung_habits{{
//   slip  fours   whim   care  nodes   sway  short  early  opening
    {  90,     1,  2000,     0,     0,     0, false,     0,       1},
    {  60,     1,   800,     0,     0,     0, false,     0,       1},
    {  30,     1,   550,     0,     0,     0, false,     0,       1},
    {  18,     1,   450,     0,     0,     0, false,     0,       1},
    {   9,     2,   350,     0,     0,     0, false,     0,      50},
    {   2,     2,   300,     0,     0,     0, false,     0,     200},
    {   2,     3,   165,     0,     0,     0, false,     0,     200},
    {   1,     5,    60,    17,   100,    60, false,   100,     500},
    {   1,     6,    60,    55,   100,    60, false,   200,    1000},
    {   0,     6,    40,    88,   120,    60, false,   250,    2000},
    {   0,     1,     0,   100,   330,    60, false,   300,   10000},
    {   0,     1,     0,   100,  1400,    60, false,   300,   20000},
}};
// clang-format on

}  // namespace sebaris::ai
