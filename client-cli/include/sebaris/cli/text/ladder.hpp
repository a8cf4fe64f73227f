// The computer's levels and the ladder's rungs, in the player's words.
#pragma once

#include "sebaris/cli/text/plain.hpp"
#include "sebaris/learn/progress.hpp"

namespace sebaris::cli {

/// `Turtle` or `Expert`.
std::string name_of_rival(learn::Rival rival);
/// `Next opponent: Turtle, rung 3`.
std::string describe_next_opponent(const learn::Progress& progress);
/// A line for each of `learn::all_rivals`, with its rating, its points and the player's results.
Lines describe_ladder(const learn::Progress& progress);

}  // namespace sebaris::cli
