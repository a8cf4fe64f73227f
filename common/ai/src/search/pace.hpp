// How much time a move deserves, for a player who can save time for later moves.
#pragma once

#include <cstdint>

#include "position/grid.hpp"
#include "position/score.hpp"

namespace sebaris::ai {

/// Follows a search from depth to depth.
class Pace {
public:
    struct Progress {
        Cell best = no_cell;
        Score score = 0;
        /// The share of all positions so far that lay under `best`.
        int percent_on_best = 100;
    };

    /// Takes in a finished depth. Gives the time that the move now deserves in all, in percent of a
    /// usual move's.
    int percent_after(const Progress& progress);

private:
    Cell best_ = no_cell;
    /// Both fade by half at each depth.
    Score usual_score_ = 0;
    int changes_percent_ = 0;
};

}  // namespace sebaris::ai
