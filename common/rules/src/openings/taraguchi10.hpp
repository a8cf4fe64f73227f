// Taraguchi-10: each of the first five stones lies within a square that grows, and after each the
// other player may swap. Instead of the fourth swap, Black's player may propose ten fifth stones.
#pragma once

#include "machine.hpp"

namespace sebaris::openings::taraguchi10 {

constexpr int proposals = 10;

constexpr void after_stone(Due& due) {
    if (due.phase == Phase::pick) {
        end_opening(due);
    } else if (due.ply == 4) {
        ask(due, opposite(due.seat), Phase::swap_or_propose, either_color);
        due.proposals = proposals;
    } else {
        ask(due, opposite(due.seat), Phase::swap, either_color);
    }
}

constexpr void after_choice(Due& due, Choice color) {
    take_color(due, color);
    if (due.ply == 5) {
        end_opening(due);
    } else {
        ask_stone_in_square(due, owner_of_ply(due.ply, due.black));
    }
}

constexpr Machine machine{.start = {.phase = Phase::place, .reach = 0},
                          .after_stone = after_stone,
                          .after_choice = after_choice};

}  // namespace sebaris::openings::taraguchi10
