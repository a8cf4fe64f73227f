// Who must act in a game, and what they must do.
#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <span>

#include "sebaris/rules/terms.hpp"

namespace sebaris {

/// A stone or a decision that a game waits for. It is also the whole state of the game's opening.
struct Due {
    /// The public name of what is due. Use it to word a prompt, and the rest to decide.
    Phase phase = Phase::play;
    /// Who must act.
    Seat seat = Seat::first;
    /// Who has Black, as far as the colours have been chosen.
    Seat black = Seat::first;
    /// Stones and passes so far.
    std::size_t ply = 0;
    /// The opening's decisions so far: its choices, its declaration and its proposal.
    std::size_t step = 0;
    /// The count that has been declared, or 0.
    int declared = 0;

    /// How many lines from the centre the stone may lie, if not anywhere. 1 is the central 3×3.
    std::optional<int> reach;
    /// The choices that are allowed.
    std::span<const Choice> choices;
    /// The highest count that may be declared. 0 unless a declaration is due.
    int most_declared = 0;
    /// How many points a proposal must have. 0 unless one is allowed.
    int proposals = 0;

    constexpr bool in_opening() const { return phase != Phase::play; }
    constexpr bool is_choice() const { return !choices.empty(); }
    /// Whether no stone is due, but a choice, a declaration or a proposal.
    constexpr bool is_decision() const { return is_choice() || most_declared > 0 || proposals > 0; }
    /// Whether a stone is due that the opening asks for. Its colour need not be the placer's own.
    constexpr bool is_opening_stone() const { return in_opening() && !is_decision(); }
    /// Whether that stone must go on one of the proposed points.
    constexpr bool is_pick() const { return phase == Phase::pick; }

    friend constexpr bool operator==(const Due& a, const Due& b) {
        return a.phase == b.phase && a.seat == b.seat && a.black == b.black && a.ply == b.ply &&
               a.step == b.step && a.declared == b.declared && a.reach == b.reach &&
               std::ranges::equal(a.choices, b.choices) && a.most_declared == b.most_declared &&
               a.proposals == b.proposals;
    }
};

}  // namespace sebaris
