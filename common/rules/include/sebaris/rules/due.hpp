// Who must act in a game, and what they must do.
#pragma once

#include <algorithm>
#include <cstddef>
#include <span>

#include "sebaris/rules/terms.hpp"

namespace sebaris {

/// A stone or a choice that a game waits for. It is also the whole state of the game's opening.
struct Due {
    /// The public name of what is due. Use it to word a prompt, and the rest to decide.
    Phase phase = Phase::play;
    /// Who must act.
    Seat seat = Seat::first;
    /// Who has Black, as far as the colours have been chosen.
    Seat black = Seat::first;
    /// Stones and passes so far.
    std::size_t ply = 0;
    /// The opening's decisions so far.
    std::size_t step = 0;
    /// The choices that are allowed. Empty when a stone is due.
    std::span<const Choice> choices;

    constexpr bool in_opening() const { return phase != Phase::play; }
    constexpr bool is_choice() const { return !choices.empty(); }
    /// Whether a stone is due that the opening asks for. Its colour need not be the placer's own.
    constexpr bool is_opening_stone() const { return in_opening() && !is_choice(); }

    friend constexpr bool operator==(const Due& a, const Due& b) {
        return a.phase == b.phase && a.seat == b.seat && a.black == b.black && a.ply == b.ply &&
               a.step == b.step && std::ranges::equal(a.choices, b.choices);
    }
};

}  // namespace sebaris
