// The numbers that steer the search. Depths are in sixteenths of a ply.
#pragma once

#include <cstdint>

#include "network/strong/weights.hpp"

namespace sebaris::ai {

/// The defaults are for proofs with the small network.
struct Tuning {
    /// What a move takes off the depth, by its kind. The block of a four takes nothing.
    int quiet_cost = 16;
    int three_cost = 14;
    int four_cost = 12;
    int defence_cost = 10;
    /// What it takes besides, if it is no defence and builds nothing in a second line.
    int lone_cost = 0;
    /// What it takes besides, where the policy's first choice has only one chance in seven.
    int uncertainty_cost = 0;
    /// How far beyond the horizon an open three is still answered.
    int three_horizon = 0;

    /// How far the estimate must be above or below the window for a node to be given up: at no
    /// depth, and for each ply.
    int surplus_base = 0;
    int surplus_margin = 70;
    int deficit_base = 0;
    int deficit_margin = 130;
    /// How much further above, under a threat to win, and for each attack that the opponent has.
    int danger_margin = 60;
    int attack_margin = 0;

    /// How many moves a node tries, and how doubtful they may be: at no depth, and for each ply.
    int move_base = 30;
    int move_growth = 30;
    int doubt_base = 110;
    int doubt_growth = 40;
    /// How much less doubtful they may be where the estimate is far below the window.
    int deficit_doubt = 0;
    /// How much more doubtful a defence may be.
    int defence_doubt = 0;

    /// With no more depth than this, a node ranks only its weighty moves.
    int weighty_depth = 0;

    /// What a move loses in depth for coming late, for being doubtful, and off the main line.
    int late_reduction = 28;
    int doubt_reduction = 24;
    int side_reduction = 8;
    int cut_reduction = 10;
    /// What it loses besides as a four, and where the moves before it fell far short.
    int four_reduction = 0;
    int miss_reduction = 0;
    /// What all later moves lose, once one has scored inside the window.
    int rival_reduction = 0;

    /// A node with no remembered move is probably unimportant.
    int unknown_reduction = 8;

    /// How much better than all others a move must be to gain depth, and how much it gains. Only
    /// nodes with `singular_depth` left look for one.
    int singular_depth = 80;
    int singular_margin = 60;
    int singular_extension = 14;

    int aspiration = 40;

    /// The promise that a perfect record in the history adds, and how fast a record grows.
    int history_weight = 0;
    int reply_weight = 0;
    int history_rate = 200;
    /// The percent of that for a later move that settles a node, and against those before it.
    int surprise_percent = 100;
    int failure_percent = 100;
    /// With no more depth than this, a first move that settles a node teaches nothing.
    int lesson_depth = 24;
    /// How fast a record grows with what the move does to the estimate.
    int estimate_rate = 0;

    /// No estimate goes beyond this. With a low cap, all moves that look winning tie, and the
    /// search spends nothing on choosing between them.
    int estimate_cap = highest_estimate;
};

/// All that makes one version of the engine play as it does.
struct Parameters {
    /// Null for the small network.
    const strong::Weights* weights = nullptr;
    Tuning tuning;
};

enum class Aim : std::uint8_t { play, proof };

/// The weights, with the tuning that suits them.
Parameters parameters_for(Aim aim, const strong::Weights* weights = strong::weights_in_use());

}  // namespace sebaris::ai
