// A version of the engine that the command line describes, and the settings that it may name.
#pragma once

#include <array>
#include <memory>
#include <string>
#include <string_view>

#include "commands.hpp"
#include "search/tuning.hpp"

namespace sebaris::ai::bench {

struct Knob {
    std::string_view name;
    int Tuning::* field;
    /// A change that should be just measurable.
    double nudge;
    int least = 1;
};

constexpr auto knobs = std::to_array<Knob>({
    {"quiet_cost", &Tuning::quiet_cost, 4},
    {"three_cost", &Tuning::three_cost, 4},
    {"four_cost", &Tuning::four_cost, 4},
    {"defence_cost", &Tuning::defence_cost, 4},
    {"surplus_margin", &Tuning::surplus_margin, 25},
    {"danger_margin", &Tuning::danger_margin, 50},
    {"deficit_margin", &Tuning::deficit_margin, 40},
    {"move_base", &Tuning::move_base, 16},
    {"move_growth", &Tuning::move_growth, 12},
    {"doubt_base", &Tuning::doubt_base, 40},
    {"doubt_growth", &Tuning::doubt_growth, 14},
    {"late_reduction", &Tuning::late_reduction, 12},
    {"doubt_reduction", &Tuning::doubt_reduction, 12},
    {"side_reduction", &Tuning::side_reduction, 8, 0},
    {"cut_reduction", &Tuning::cut_reduction, 8},
    {"unknown_reduction", &Tuning::unknown_reduction, 8},
    {"singular_margin", &Tuning::singular_margin, 30},
    {"singular_extension", &Tuning::singular_extension, 7},
    {"aspiration", &Tuning::aspiration, 18},
    {"uncertainty_cost", &Tuning::uncertainty_cost, 6},
    {"history_weight", &Tuning::history_weight, 40},
    {"reply_weight", &Tuning::reply_weight, 40},
    {"history_rate", &Tuning::history_rate, 80},
    {"three_horizon", &Tuning::three_horizon, 6, 0},
    {"deficit_doubt", &Tuning::deficit_doubt, 40, 0},
    {"weighty_depth", &Tuning::weighty_depth, 16, 0},
    {"estimate_cap", &Tuning::estimate_cap, 200},
    {"singular_depth", &Tuning::singular_depth, 24},
    {"lone_cost", &Tuning::lone_cost, 4, 0},
    {"surplus_base", &Tuning::surplus_base, 30, 0},
    {"deficit_base", &Tuning::deficit_base, 30, 0},
    {"attack_margin", &Tuning::attack_margin, 20, 0},
    {"defence_doubt", &Tuning::defence_doubt, 120, 0},
    {"four_reduction", &Tuning::four_reduction, 8, 0},
    {"miss_reduction", &Tuning::miss_reduction, 5, 0},
    {"rival_reduction", &Tuning::rival_reduction, 7, 0},
    {"surprise_percent", &Tuning::surprise_percent, 50, 0},
    {"failure_percent", &Tuning::failure_percent, 40, 0},
    {"lesson_depth", &Tuning::lesson_depth, 16, 0},
    {"estimate_rate", &Tuning::estimate_rate, 150, 0},
});

/// Parameters, together with the weights that they point to.
class Entrant {
public:
    /// Throws at a setting or a file that it cannot read.
    Entrant(const Version& version, Aim aim);

    const Parameters& parameters() const { return parameters_; }

private:
    void apply(const std::string& setting);

    std::unique_ptr<strong::Weights> weights_;
    Parameters parameters_;
};

}  // namespace sebaris::ai::bench
