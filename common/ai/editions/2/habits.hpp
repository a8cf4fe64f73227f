// A player described by a few numbers: what it overlooks, and how far it reads.
// Frozen: see "Editions" in docs/engine.md.
#pragma once

#include <cstdint>
#include <optional>

#include "sebaris/ai/computer.hpp"

namespace sebaris::ai::edition2 {

struct Habits {
    /// How often it overlooks a solid three that was just made. It overlooks a split three, or one
    /// away from the last move, more often, and a four less.
    int slip_percent = 0;
    /// The longest win by fours that it sees for itself at a glance.
    int fours_seen = 1;
    /// At a glance, the seed adds up to this much to each move's promise.
    int whim = 0;

    /// How often it reads ahead, and how many positions.
    int care_percent = 0;
    int nodes = 0;
    /// When it reads, the seed adds up to this much to each move's score.
    int sway = 0;
    /// Whether it then also looks at full width for a five within four of its moves.
    bool finds_short_wins = false;

    /// What the seed adds besides while there are few stones, so that games part early.
    int early_sway = 0;
    /// For each action in Swap2's opening.
    int opening_nodes = 1;
};

/// The action of such a player in a game that has not ended. There is none for a variant that this
/// edition does not know. Once `should_stop` has said true, the action means nothing.
std::optional<Action> act_by_habit(const Habits& habits, std::uint32_t seed, const Game& game,
                                   const ShouldStop& should_stop);

}  // namespace sebaris::ai::edition2
