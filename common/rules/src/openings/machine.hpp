// An opening as a state machine, whose state is what is due.
#pragma once

#include "sebaris/rules/due.hpp"

namespace sebaris::openings {

/// Each transition gets the state that has just been answered, with `ply` or `step` already
/// counting the answer, and changes it to the next. `Phase::play` ends the opening: the machine is
/// not asked again, and the colours say who acts.
struct Machine {
    Due start;
    void (*after_stone)(Due& due) = nullptr;
    void (*after_choice)(Due& due, Choice choice) = nullptr;
};

const Machine& machine_of(Opening opening);

/// Makes `choices` due from `seat`, or a stone if there are none.
constexpr void ask(Due& due, Seat seat, Phase phase, std::span<const Choice> choices = {}) {
    due.seat = seat;
    due.phase = phase;
    due.choices = choices;
}

/// Gives the player who has just chosen the colour that they named.
constexpr void take_color(Due& due, Choice color) {
    due.black = color == Choice::black ? due.seat : opposite(due.seat);
}

constexpr void end_opening(Due& due) {
    ask(due, due.seat, Phase::play);
}

}  // namespace sebaris::openings
