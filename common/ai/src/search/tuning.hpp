// The numbers that steer the search. Depths are in sixteenths of a ply.
#pragma once

#include "network/weights.hpp"

namespace sebaris::ai {

/// Proofs, openings and training use the defaults.
struct Tuning {
    /// What a move takes off the depth, by its kind. The block of a four takes nothing.
    int quiet_cost = 16;
    int three_cost = 14;
    int four_cost = 12;
    int defence_cost = 10;

    /// How far, for each ply, the estimate must be outside the window for a node to be given up.
    int surplus_margin = 70;
    int danger_margin = 60;
    int deficit_margin = 130;

    /// How many moves a node tries, and how doubtful they may be: at no depth, and for each ply.
    int move_base = 30;
    int move_growth = 30;
    int doubt_base = 110;
    int doubt_growth = 40;

    /// What a move loses in depth for coming late, for being doubtful, and off the main line.
    int late_reduction = 28;
    int doubt_reduction = 24;
    int side_reduction = 8;
    int cut_reduction = 10;

    /// A node with no remembered move is probably unimportant.
    int unknown_reduction = 8;

    /// How much better than all others a move must be to gain depth, and how much it gains.
    int singular_margin = 60;
    int singular_extension = 14;

    int aspiration = 40;
};

/// For Master and analysis. Found by `sebaris-engine-bench tune`.
constexpr Tuning full_strength{
    .quiet_cost = 25,
    .three_cost = 7,
    .four_cost = 11,
    .defence_cost = 13,
    .surplus_margin = 84,
    .danger_margin = 123,
    .deficit_margin = 149,
    .move_base = 36,
    .move_growth = 43,
    .doubt_base = 114,
    .doubt_growth = 33,
    .late_reduction = 33,
    .doubt_reduction = 30,
    .side_reduction = 12,
    .cut_reduction = 16,
    .unknown_reduction = 13,
    .singular_margin = 59,
    .singular_extension = 23,
    .aspiration = 26,
};

/// All that makes one version of the engine play as it does.
struct Parameters {
    const Weights* weights = &Weights::trained();
    Tuning tuning;
};

}  // namespace sebaris::ai
