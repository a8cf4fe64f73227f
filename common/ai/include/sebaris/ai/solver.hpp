// Proofs of forced wins and losses.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "sebaris/ai/computer.hpp"
#include "sebaris/rules/names.hpp"

namespace sebaris::ai {

/// What has been proven for the colour of the next stone.
enum class Verdict : std::uint8_t { unknown, win, loss };
Names names_of(Verdict);

struct Solution {
    Verdict verdict = Verdict::unknown;
    /// The move that wins, the one that resists longest, or else the best that was found. There is
    /// none when the game is over or no point may be played.
    std::optional<Move> move;
    /// With a proof, one way in which the game goes from `move` to the five. Otherwise empty.
    std::vector<Move> line;
    std::uint64_t nodes = 0;
};

constexpr std::uint64_t unlimited_nodes = UINT64_MAX;

/// Works until it has a proof, has visited about `node_budget` positions or is told to stop. A
/// proof answers every legal defence. A game that a five has ended is a `loss` with no move.
Solution solve(const Game& game, std::uint64_t node_budget, const ShouldStop& should_stop = {});

}  // namespace sebaris::ai
