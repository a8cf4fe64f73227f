// Stones, a rule and whose turn it is, whether or not a game could reach them.
#pragma once

#include <optional>
#include <vector>

#include "sebaris/ai/engine.hpp"

namespace sebaris::learn {

/// `Position::of(game)`, or `{.board, .rule, .mover}` for one that was set up.
using Position = ai::Setup;

/// Asked every millisecond or so. Without it, every answer here is a pure function of its input.
using ShouldStop = ai::ShouldStop;

/// Moves of both sides in turn.
using Line = std::vector<Move>;

/// Who has five on the board. If both have, the one who is not to move.
std::optional<Color> winner_of(const Position& position);

/// Why the mover may not play there.
std::optional<Illegal> objection_to(const Position& position, Point point);

/// The position after a legal move, or after a pass under any rule.
Position after(Position position, Move move);

}  // namespace sebaris::learn
