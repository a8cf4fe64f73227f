// A review and a hint in the player's words, and the graph of who stood better.
#pragma once

#include <string>

#include "sebaris/cli/text/plain.hpp"
#include "sebaris/learn/analysis.hpp"
#include "sebaris/learn/review.hpp"

namespace sebaris::cli {

/// `It makes an open three.`, or nothing.
std::string describe_made(std::optional<learn::Shape> shape);
std::string describe(const learn::Hint& hint);

/// Black's lead is above the axis, and White's below. It is all ASCII.
Lines graph_of(const learn::Review& review);
/// What no turning point says: that set-up stones had decided the game, or that there is none.
Lines remarks_on(const learn::Review& review);

/// Moves are numbered from 1, after any set-up stones.
std::size_t number_of(const learn::TurningPoint& turn, const learn::Review& review);
/// Which move, and what kind of turning point.
std::string headline_of(const learn::TurningPoint& turn, const learn::Review& review);
/// What went wrong, and what was better.
std::string explain(const learn::TurningPoint& turn, const learn::Review& review);

/// The graph, and each turning point with its lines.
Lines describe(const learn::Review& review);

}  // namespace sebaris::cli
