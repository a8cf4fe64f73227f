// Judging a change by a sequential test, and tuning the search by simultaneous perturbation.
#include <algorithm>
#include <charconv>
#include <cmath>
#include <iomanip>
#include <iostream>
#include <stdexcept>

#include "arena.hpp"
#include "commands.hpp"
#include "files.hpp"

namespace sebaris::ai::bench {
namespace {

struct Knob {
    std::string_view name;
    int Tuning::* field;
    /// A change that should be just measurable.
    double nudge;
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
    {"side_reduction", &Tuning::side_reduction, 8},
    {"cut_reduction", &Tuning::cut_reduction, 8},
    {"unknown_reduction", &Tuning::unknown_reduction, 8},
    {"singular_margin", &Tuning::singular_margin, 30},
    {"singular_extension", &Tuning::singular_extension, 7},
    {"aspiration", &Tuning::aspiration, 18},
});

/// A contestant together with the weights that it points to.
class Entrant {
public:
    Entrant(const Version& version, std::uint64_t nodes)
        : contestant_{.parameters = {.tuning = full_strength}, .nodes = nodes} {
        if (!version.weights_file.empty()) {
            weights_ = read_weights(version.weights_file);
            contestant_.parameters.weights = weights_.get();
        }
        for (const std::string& setting : version.settings) {
            apply(setting);
        }
    }

    const Contestant& contestant() const { return contestant_; }

private:
    void apply(const std::string& setting) {
        const std::string name = setting.substr(0, setting.find('='));
        const char* const end = setting.data() + setting.size();
        const char* const digits = setting.data() + std::min(name.size() + 1, setting.size());

        int value = 0;
        const auto [rest, error] = std::from_chars(digits, end, value);
        if (error != std::errc() || rest != end)
            throw std::runtime_error(setting + " is not name=number");

        const auto* const knob = std::ranges::find(knobs, name, &Knob::name);
        if (knob != knobs.end()) {
            contestant_.parameters.tuning.*knob->field = value;
        } else if (name == "nodes") {
            contestant_.nodes = value;
        } else {
            throw std::runtime_error("there is no setting called " + name);
        }
    }

    std::unique_ptr<Weights> weights_;
    Contestant contestant_;
};

double elo_of(double score) {
    const double bounded = std::clamp(score, 0.001, 0.999);
    return 400 * std::log10(bounded / (1 - bounded));
}

double score_of(double elo) {
    return 1 / (1 + std::pow(10, -elo / 400));
}

/// The scores of pairs of games, which vary less than single games do.
class Tally {
public:
    void add(int half_points) {
        const double score = half_points / 4.0;
        sum_ += score;
        squares_ += score * score;
        ++pairs_;
    }

    double mean() const { return sum_ / pairs_; }
    double variance_of_mean() const {
        // One imagined even split keeps a run of equal results from looking certain.
        return (squares_ - (sum_ * mean()) + 0.5) / pairs_ / pairs_;
    }

    /// The log-likelihood ratio of a gain of `elo1` to one of `elo0`, by the normal approximation.
    double evidence(const MatchOptions& options) const {
        const double feared = score_of(options.elo0);
        const double hoped = score_of(options.elo1);
        return (hoped - feared) * ((2 * mean()) - hoped - feared) / (2 * variance_of_mean());
    }

    void print(const MatchOptions& options) const {
        const double margin = 1.96 * std::sqrt(variance_of_mean());
        std::cout << std::fixed << std::setprecision(1) << 2 * pairs_ << " games: " << 100 * mean()
                  << "%, Elo " << elo_of(mean()) << " (95%: " << elo_of(mean() - margin) << " to "
                  << elo_of(mean() + margin) << "), LLR " << evidence(options) << '\n'
                  << std::flush;
    }

private:
    double sum_ = 0;
    double squares_ = 0;
    int pairs_ = 0;
};

using Shifts = std::array<double, knobs.size()>;

/// `base` with each knob moved by so many of its nudges.
Contestant shifted(Contestant base, const Shifts& shifts) {
    for (std::size_t index = 0; index < knobs.size(); ++index) {
        int& value = base.parameters.tuning.*knobs[index].field;
        value += static_cast<int>(std::lround(shifts[index] * knobs[index].nudge));
        value = std::max(value, 1);
    }
    return base;
}

void print(const Tuning& tuning) {
    for (const Knob& knob : knobs) {
        std::cout << knob.name << '=' << tuning.*knob.field << ' ';
    }
    std::cout << '\n' << std::flush;
}

constexpr int pairs_between_reports = 250;

}  // namespace

void sprt(const MatchOptions& options) {
    if (options.elo0 >= options.elo1) throw std::runtime_error("--elo0 must be below --elo1");

    // Both kinds of error are 5% likely.
    const double bound = std::log(0.95 / 0.05);
    const Entrant challenger(options.challenger, options.nodes);
    const Entrant champion(options.champion, options.nodes);
    Arena arena(options.seed);
    Tally tally;

    std::string_view verdict = "undecided";
    for (int pair = 1; pair <= options.pairs; ++pair) {
        tally.add(arena.play_pair(challenger.contestant(), champion.contestant()));

        if (const double evidence = tally.evidence(options); std::abs(evidence) >= bound) {
            verdict = evidence > 0 ? "accepted" : "rejected";
            break;
        }
        if (pair % pairs_between_reports == 0 && pair < options.pairs) tally.print(options);
    }

    tally.print(options);
    std::cout << verdict << '\n';
}

void tune(const MatchOptions& options) {
    const Entrant start(options.challenger, options.nodes);
    Arena arena(options.seed);
    Random random(~options.seed);
    Shifts centre{};

    for (int pair = 1; pair <= options.pairs; ++pair) {
        Shifts up = centre;
        Shifts down = centre;
        for (std::size_t index = 0; index < knobs.size(); ++index) {
            const int sign = random.chance(50) ? 1 : -1;
            up[index] += sign;
            down[index] -= sign;
        }

        const int lead =
            arena.play_pair(shifted(start.contestant(), up), shifted(start.contestant(), down)) - 2;
        const double rate = 0.016 * (1.2 - (static_cast<double>(pair) / options.pairs));
        for (std::size_t index = 0; index < knobs.size(); ++index) {
            centre[index] += rate * lead * (up[index] - centre[index]);
        }

        if (pair % pairs_between_reports == 0 || pair == options.pairs) {
            print(shifted(start.contestant(), centre).parameters.tuning);
        }
    }
}

}  // namespace sebaris::ai::bench
