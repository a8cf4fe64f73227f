// Soosyrv-8: the first seat places three stones, and the other may swap. White's player places the
// fourth and declares a number, and the other may swap. Black's player proposes that many fifths.
#pragma once

#include "machine.hpp"

namespace sebaris::openings::soosyrv8 {

constexpr int most_declared = 8;

constexpr void after_stone(Due& due) {
    if (due.ply < 3) {
        ask_stone_in_square(due, Seat::first);
    } else if (due.ply == 3) {
        ask(due, Seat::second, Phase::swap, either_color);
    } else if (due.ply == 4) {
        ask(due, due.seat, Phase::declare);
        due.most_declared = most_declared;
    } else {
        end_opening(due);
    }
}

constexpr void after_declaration(Due& due) {
    ask(due, due.black, Phase::swap, either_color);
}

constexpr void after_choice(Due& due, Choice color) {
    take_color(due, color);
    if (due.ply == 3) {
        ask(due, opposite(due.black), Phase::place);
    } else {
        ask(due, due.black, Phase::propose);
        due.proposals = due.declared;
    }
}

constexpr Machine machine{.start = {.phase = Phase::place, .reach = 0},
                          .after_stone = after_stone,
                          .after_choice = after_choice,
                          .after_declaration = after_declaration};

}  // namespace sebaris::openings::soosyrv8
