// One puzzle at the board, and what the player's tries at it add to their progress.
#pragma once

#include "client.hpp"

namespace sebaris::cli {

struct PosedPuzzle {
    learn::RatedPuzzle rated;
    std::string title;
    std::string subtitle;
    /// Going on to the next without solving it counts as a failure.
    bool must_be_tried = false;
};

/// Stays until the player goes on to the next, which gives true, or leaves.
bool pose_puzzle(Client& client, const PosedPuzzle& posed);

/// `Your puzzle rating: 950?`
std::string describe_puzzle_rating(const learn::Progress& progress);

}  // namespace sebaris::cli
