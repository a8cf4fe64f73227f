// How a rating has moved from game to game, drawn in ASCII.
#pragma once

#include "sebaris/cli/text/plain.hpp"
#include "sebaris/protocol/points.hpp"

namespace sebaris::cli {

/// The oldest rating is on the left. Empty for fewer than two.
Lines graph_of(const protocol::RatingHistory& history);

}  // namespace sebaris::cli
