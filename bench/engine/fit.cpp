#include "fit.hpp"

#include <algorithm>
#include <cmath>

#include "learner.hpp"

namespace sebaris::ai::bench {
namespace {

constexpr int games_a_step = 64;
constexpr int fewest_steps = 300;
constexpr float warming_steps = 60;
constexpr int one_held_out_in = 32;
constexpr float highest_rate = 0.01F;
/// How much of a position's target is what came after, and not its own search.
constexpr float hindsight = 0.7F;

/// e to the `logit`, which is first brought within 20 of 0. The last bit of `std::exp` depends on
/// the library and the processor, and would change every later game.
float odds_of(float logit) {
    constexpr int squarings = 6;
    const float x = std::clamp(logit, -20.0F, 20.0F) / (1 << squarings);

    float odds = 1 + (x * (1 + (x * (0.5F + (x * (1.0F / 6))))));
    for (int squaring = 0; squaring < squarings; ++squaring) {
        odds *= odds;
    }
    return odds;
}

float chance_of(float logit) {
    return 1 / (1 + odds_of(-logit));
}

/// Rises for the first steps, and then falls smoothly to nothing.
float rate_at(int step, int steps) {
    const float warmth = std::min(1.0F, static_cast<float>(step + 1) / warming_steps);
    const float left = static_cast<float>(steps - step) / static_cast<float>(steps);
    return warmth * highest_rate * left * left * (3 - (2 * left));
}

/// For each step, the mover's chance of winning: its search's, blended with those that followed.
std::vector<float> targets_of(const PlayedGame& game) {
    std::vector<float> targets(game.steps.size());
    float later = 0.5F;

    for (std::size_t ply = targets.size(); ply-- > 0;) {
        const Step& step = game.steps[ply];
        const float own = chance_of(static_cast<float>(step.score) / score_unit);
        const bool is_own_word_final = step.played != step.best || is_decided(step.score);

        later = 1 - later;
        if (step.best != no_cell) {
            later = is_own_word_final ? own : own + (hindsight * (later - own));
        }
        targets[ply] = later;
    }
    return targets;
}

class Mean {
public:
    void add(double value) {
        sum_ += value;
        ++count_;
    }

    double value() const { return sum_ / std::max(count_, 1); }

private:
    double sum_ = 0;
    int count_ = 0;
};

class Student {
public:
    explicit Student(Random& random)
        : value_(random, Learner::Scope::whole_board), policy_(random, Learner::Scope::one_cell) {}

    /// Notes the slopes of both losses. Those of the policy cost more, and need fewer games.
    void study(const PlayedGame& game, bool with_policy) {
        const std::vector<float> targets = targets_of(game);
        Position position = empty_board_;
        FourSolver fours(position);

        for (std::size_t ply = 0; ply < targets.size(); ++ply) {
            // The search never evaluates a position that it can settle at a glance.
            const Step& step = game.steps[ply];
            const bool is_settled = step.best == no_cell ||
                                    position.count(position.mover(), Threat::five) > 0 ||
                                    position.count(position.opponent(), Threat::five) > 0 ||
                                    fours.wins(position.mover(), hasty_fours);
            if (!is_settled) {
                const Score estimate = study_value(position, targets[ply]);
                if (with_policy)
                    study_policy(position, candidate_moves(position, fours), estimate, step.best);
            }
            position.play(step.played);
        }
    }

    void step(float rate) {
        value_.step(rate);
        policy_.step(rate);
    }

    Fit finish(std::span<const PlayedGame* const> held_out) {
        auto weights = std::make_unique<Weights>();
        value_.quantise(weights->value);
        policy_.quantise(weights->policy);

        value_loss_ = {};
        policy_loss_ = {};
        for (const PlayedGame* game : held_out) {
            study(*game, true);
        }
        return {.weights = std::move(weights),
                .value_loss = value_loss_.value(),
                .policy_loss = policy_loss_.value()};
    }

private:
    Score study_value(const Position& position, float target) {
        std::array<std::uint16_t, grid_area> present{bias_row};
        std::size_t count = 1;
        const auto add = [&](int row) {
            present[count] = static_cast<std::uint16_t>(row);
            count += static_cast<std::size_t>(row > opponent_row(0));
        };
        for (const Cell cell : all_cells_) {
            add(mover_row(position.crossing(cell, position.mover()).pattern()));
            add(opponent_row(position.crossing(cell, position.opponent()).pattern()));
        }

        const auto rows = std::span(present).first(count);
        const Learner::Lanes sum = value_.sum(rows);
        const float logit = std::clamp(value_.output(sum), -15.0F, 15.0F);
        const float chance = chance_of(logit);

        value_.blame(rows, sum, chance - target);
        value_loss_.add(-std::log(chance) + ((1 - target) * logit));
        return static_cast<Score>(logit * score_unit);
    }

    void study_policy(const Position& position, const CandidateMoves& moves, Score estimate,
                      Cell best) {
        if (!moves.cells.contains(best)) return;

        const auto situation = static_cast<std::uint16_t>(situation_row(moves.danger, estimate));
        float total_odds = 0;
        candidates_.clear();
        for (const Cell cell : moves.cells) {
            Candidate& candidate = candidates_.emplace_back(Candidate{.cell = cell});
            std::ranges::copy(features_of(position, cell), candidate.rows.begin());
            candidate.rows.back() = situation;
            candidate.sum = policy_.sum(candidate.rows);
            candidate.odds = odds_of(policy_.output(candidate.sum));
            total_odds += candidate.odds;
        }

        for (const Candidate& candidate : candidates_) {
            const float chance = candidate.odds / total_odds;
            const bool is_best = candidate.cell == best;
            policy_.blame(candidate.rows, candidate.sum, is_best ? chance - 1 : chance);
            if (is_best) policy_loss_.add(-std::log(chance));
        }
    }

    struct Candidate {
        Cell cell = no_cell;
        std::array<std::uint16_t, std::tuple_size_v<MoveFeatures> + 1> rows{};
        Learner::Lanes sum{};
        float odds = 0;
    };

    Position empty_board_{Game()};
    CellSet all_cells_ = empty_board_.free_cells();
    Learner value_;
    Learner policy_;
    Mean value_loss_;
    Mean policy_loss_;
    std::vector<Candidate> candidates_;
};

}  // namespace

Fit fit(std::span<const PlayedGame> games, int epochs) {
    std::vector<const PlayedGame*> lessons;
    std::vector<const PlayedGame*> held_out;
    for (std::size_t index = 0; index < games.size(); ++index) {
        (index % one_held_out_in == 1 ? held_out : lessons).push_back(&games[index]);
    }

    Random random(1);
    Student student(random);
    const auto lesson_count = static_cast<int>(lessons.size());
    const int steps = std::max(fewest_steps, epochs * lesson_count / games_a_step);

    for (int step = 0; step < steps; ++step) {
        for (int game = 0; game < games_a_step; ++game) {
            student.study(*lessons[random.below(lesson_count)], game % 2 == 0);
        }
        student.step(rate_at(step, steps));
    }
    return student.finish(held_out);
}

}  // namespace sebaris::ai::bench
