// `sebaris-engine-bench tune` found the values for play.
#include "search/tuning.hpp"

namespace sebaris::ai {
namespace {

constexpr Tuning small_play{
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

constexpr Tuning strong_play{
    .quiet_cost = 20,
    .three_cost = 5,
    .four_cost = 6,
    .defence_cost = 9,
    .uncertainty_cost = 9,
    .three_horizon = 8,
    .surplus_margin = 82,
    .danger_margin = 143,
    .deficit_margin = 102,
    .move_base = 39,
    .move_growth = 31,
    .doubt_base = 78,
    .doubt_growth = 38,
    .deficit_doubt = 74,
    .weighty_depth = 28,
    .late_reduction = 34,
    .doubt_reduction = 27,
    .side_reduction = 15,
    .cut_reduction = 13,
    .unknown_reduction = 3,
    .singular_depth = 111,
    .singular_margin = 32,
    .singular_extension = 19,
    .aspiration = 34,
    .history_weight = 100,
    .reply_weight = 130,
    .history_rate = 120,
};

/// A proof is mostly threats, and any win will do.
constexpr Tuning strong_proof = [] {
    Tuning tuning = strong_play;
    tuning.quiet_cost = 32;
    tuning.weighty_depth = 0;
    tuning.history_weight = 18;
    tuning.reply_weight = 45;
    tuning.history_rate = 190;
    tuning.estimate_cap = 700;
    return tuning;
}();

}  // namespace

Parameters parameters_for(Aim aim, const strong::Weights* weights) {
    if (weights == nullptr) return {.tuning = aim == Aim::play ? small_play : Tuning()};
    return {.weights = weights, .tuning = aim == Aim::play ? strong_play : strong_proof};
}

}  // namespace sebaris::ai
