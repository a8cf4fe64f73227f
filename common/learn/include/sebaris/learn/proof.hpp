// A forced win, as lines that a player can keep and step through.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "sebaris/learn/position.hpp"

namespace sebaris::learn {

struct Proof {
    Color winner = Color::black;
    /// From the mover's next move to the five.
    Line line;
};

/// Of either side's win. None if `nodes` for each side are too few, or the game is over.
std::optional<Proof> proof_of(const Position& position, std::uint64_t nodes);

constexpr std::size_t most_proof_lines = 60;

/// The proof's own line, and then one for each of the loser's main defences, the earliest first.
/// Each starts at `position` and ends in the five. The solver has answered the other defences too.
std::vector<Line> lines_of(const Position& position, const Proof& proof, std::uint64_t nodes);

/// How the other side would force a win if the mover passed. Empty if no such win is found.
Line threatened_win(const Position& position);

}  // namespace sebaris::learn
