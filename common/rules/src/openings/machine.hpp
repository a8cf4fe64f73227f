// An opening as a state machine, whose state is what is due.
#pragma once

#include <array>

#include "sebaris/rules/due.hpp"

namespace sebaris::openings {

/// Each transition gets the state that has just been answered, with `ply` or `step` already
/// counting the answer, and changes it to the next. `Phase::play` ends the opening: the machine is
/// not asked again, and the colours say who acts. A proposal always leads to White's pick.
struct Machine {
    Due start;
    void (*after_stone)(Due& due) = nullptr;
    void (*after_choice)(Due& due, Choice choice) = nullptr;
    void (*after_declaration)(Due& due) = nullptr;
};

const Machine& machine_of(Opening opening);

inline constexpr std::array either_color{Choice::black, Choice::white};

/// Who has the colour of the stone numbered `ply` from 0.
constexpr Seat owner_of_ply(std::size_t ply, Seat black) {
    return ply % 2 == 0 ? black : opposite(black);
}

/// Makes `choices` due from `seat`, or a stone if there are none.
constexpr void ask(Due& due, Seat seat, Phase phase, std::span<const Choice> choices = {}) {
    due.seat = seat;
    due.phase = phase;
    due.choices = choices;
    due.reach.reset();
    due.most_declared = 0;
    due.proposals = 0;
}

/// Makes a stone due within Renju's growing square: the second in 3×3, the third in 5×5 and so on.
constexpr void ask_stone_in_square(Due& due, Seat seat) {
    ask(due, seat, Phase::place);
    due.reach = static_cast<int>(due.ply);
}

/// Gives the player who has just chosen the colour that they named.
constexpr void take_color(Due& due, Choice color) {
    due.black = color == Choice::black ? due.seat : opposite(due.seat);
}

constexpr void end_opening(Due& due) {
    ask(due, due.seat, Phase::play);
}

}  // namespace sebaris::openings
