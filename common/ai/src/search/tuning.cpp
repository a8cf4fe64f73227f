// Matches found the values for play: see docs/engine.md.
#include "search/tuning.hpp"

namespace sebaris::ai {
namespace {

constexpr Tuning small_play{
    .quiet_cost = 25,
    .three_cost = 7,
    .four_cost = 11,
    .defence_cost = 13,
    .surplus_margin = 84,
    .deficit_margin = 149,
    .danger_margin = 123,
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
    .quiet_cost = 17,
    .three_cost = 2,
    .four_cost = 7,
    .defence_cost = 10,
    .lone_cost = 4,
    .uncertainty_cost = 12,
    .three_horizon = 10,
    .surplus_base = 35,
    .surplus_margin = 92,
    .deficit_base = 70,
    .deficit_margin = 112,
    .danger_margin = 143,
    .attack_margin = 30,
    .move_base = 34,
    .move_growth = 28,
    .doubt_base = 72,
    .doubt_growth = 54,
    .deficit_doubt = 95,
    .defence_doubt = 400,
    .weighty_depth = 28,
    .late_reduction = 34,
    .doubt_reduction = 30,
    .side_reduction = 13,
    .cut_reduction = 15,
    .four_reduction = 5,
    .miss_reduction = 8,
    .rival_reduction = 10,
    .unknown_reduction = 6,
    .singular_depth = 125,
    .singular_margin = 32,
    .singular_extension = 19,
    .aspiration = 31,
    .history_weight = 100,
    .reply_weight = 120,
    .history_rate = 120,
    .surprise_percent = 200,
    .failure_percent = 135,
    .lesson_depth = 44,
    .estimate_rate = 330,
};

/// A proof is mostly threats, and any win will do.
constexpr Tuning strong_proof{
    .quiet_cost = 32,
    .three_cost = 5,
    .four_cost = 6,
    .defence_cost = 9,
    .uncertainty_cost = 9,
    .three_horizon = 8,
    .surplus_margin = 82,
    .deficit_margin = 102,
    .danger_margin = 143,
    .move_base = 39,
    .move_growth = 31,
    .doubt_base = 78,
    .doubt_growth = 38,
    .deficit_doubt = 74,
    .late_reduction = 34,
    .doubt_reduction = 27,
    .side_reduction = 15,
    .cut_reduction = 13,
    .unknown_reduction = 3,
    .singular_depth = 111,
    .singular_margin = 32,
    .singular_extension = 19,
    .aspiration = 34,
    .history_weight = 18,
    .reply_weight = 45,
    .history_rate = 190,
    .estimate_cap = 700,
};

}  // namespace

Parameters parameters_for(Aim aim, const strong::Weights* weights) {
    if (weights == nullptr) return {.tuning = aim == Aim::play ? small_play : Tuning()};
    return {.weights = weights, .tuning = aim == Aim::play ? strong_play : strong_proof};
}

}  // namespace sebaris::ai
