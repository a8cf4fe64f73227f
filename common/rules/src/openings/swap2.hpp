// Swap2: the first seat places three stones. The second takes a colour, or places two more stones
// and leaves the choice of colour to the first.
#pragma once

#include <array>

#include "machine.hpp"

namespace sebaris::openings::swap2 {

constexpr std::array color_or_two_more{Choice::black, Choice::white, Choice::place_two};

constexpr void after_stone(Due& due) {
    if (due.ply == 3) ask(due, Seat::second, Phase::choose, color_or_two_more);
    if (due.ply == 5) ask(due, Seat::first, Phase::choose_again, either_color);
}

constexpr void after_choice(Due& due, Choice choice) {
    if (choice == Choice::place_two) {
        ask(due, Seat::second, Phase::place_two);
    } else {
        take_color(due, choice);
        end_opening(due);
    }
}

constexpr Machine machine{.start = {.phase = Phase::place_three, .seat = Seat::first},
                          .after_stone = after_stone,
                          .after_choice = after_choice};

}  // namespace sebaris::openings::swap2
