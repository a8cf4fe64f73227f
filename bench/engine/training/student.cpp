#include "training/student.hpp"

#include <algorithm>
#include <cmath>

namespace sebaris::ai::training {
namespace {

using strong::Section;

/// How much the policy's loss counts beside the value's, in the trunk that they share.
constexpr float policy_weight = 0.2F;
constexpr float pool_share = 1.0F / strong::pool_divisor;

Floats activate(const Floats& sum) {
    return sum.positive_part().at_most(strong::activation_limit);
}

/// The slope by the sum, from the slope by its activation.
Floats through(const Floats& activation, const Floats& slope) {
    return slope.where_positive(activation * (Floats::all(strong::activation_limit) - activation));
}

Floats sum_at(const Floats* centre, const std::array<int, 4>& steps) {
    return centre[steps[0]] + centre[steps[1]] + centre[steps[2]] + centre[steps[3]];
}

template <typename Visit>
void for_each_spot(int board_lines, Visit visit) {
    for (int row = 0; row < board_lines; ++row) {
        for (int column = 0; column < board_lines; ++column) {
            visit(strong::spot_at(column, row));
        }
    }
}

}  // namespace

float Student::study(const Lesson& lesson, Losses& losses) {
    run_trunk(lesson);
    const float logit = run_value(lesson);
    const float chance = chance_of(logit);
    losses.value -=
        (lesson.target * std::log(chance)) + ((1 - lesson.target) * std::log(chance_of(-logit)));
    ++losses.positions;

    if (!lesson.moves.empty()) {
        study_policy(lesson, situation_of(lesson.danger, static_cast<Score>(logit * score_unit)),
                     losses);
    }
    blame_value(lesson, chance - lesson.target);
    blame_trunk(lesson);
    return logit;
}

Floats Student::dense(Section layer, const Floats& inputs) {
    Floats sum;
    for (int lane = 0; lane < strong::lane_count; ++lane) {
        sum += learner_->row(layer[lane]) * inputs[lane];
    }
    return sum;
}

void Student::blame_dense(Section layer, Unit& inputs, const Floats& slope) {
    inputs.slope += Floats::from([&](int lane) {
        learner_->blame(layer[lane], slope * inputs.value[lane]);
        return (learner_->row(layer[lane]) * slope).total();
    });
}

/// Expects `cells_` and `mixed_slopes_` to be 0, as `blame_trunk` leaves them.
void Student::run_trunk(const Lesson& lesson) {
    const Floats threshold = Floats::all(strong::threshold);
    lines_.fill({.value = threshold * -1});

    Floats pool;
    for (const auto [spot, ours, theirs] : lesson.cells) {
        const Floats cell = (learner_->row(strong::cell_patterns[ours]) +
                             learner_->row(strong::cell_patterns[theirs]).turned())
                                .positive_part();
        cells_[spot] = cell;
        pool += cell;
        for (const int line : strong::lines_through[spot]) {
            lines_[line].value += cell;
        }
    }
    cell_pool_ = {.value = activate(pool * pool_share)};
    for (Unit& line : lines_) {
        line.value = activate(line.value);
    }

    const Floats own = learner_->row(strong::mixing[0]);
    const Floats beside = learner_->row(strong::mixing[1]);
    const Floats across = learner_->row(strong::mixing[2]);
    pool = {};
    for_each_spot(lesson.board_lines, [&](int spot) {
        const Floats* const cell = &cells_[spot];
        mixed_[spot] = ((*cell * own) + (sum_at(cell, strong::side_steps) * beside) +
                        (sum_at(cell, strong::corner_steps) * across) - threshold)
                           .positive_part();
        pool += mixed_[spot];
    });
    mixed_pool_ = {.value = activate(pool * pool_share)};
}

float Student::run_value(const Lesson& lesson) {
    first_ = {.value = activate(learner_->row(strong::variant_biases[lesson.variant]) +
                                dense(strong::from_cell_pool, cell_pool_.value) +
                                dense(strong::from_mixed_pool, mixed_pool_.value))};
    second_ = {.value = activate(learner_->row(strong::second_bias[0]) +
                                 dense(strong::second_layer, first_.value))};
    return (second_.value * learner_->row(strong::value_output[0])).total();
}

void Student::study_policy(const Lesson& lesson, int situation, Losses& losses) {
    const Floats shared = learner_->row(strong::situation_biases[situation]) +
                          dense(strong::board_to_policy, first_.value);
    const Floats from_mixed = learner_->row(strong::mixed_to_policy[0]);
    const Floats output = learner_->row(strong::policy_output[0]);

    moves_.clear();
    odds_.clear();
    for (const strong::MoveFeatures& move : lesson.moves) {
        Floats sum = shared + (activate(mixed_[move.spot]) * from_mixed);
        for (const int row : move.rows) {
            sum += learner_->row(row);
        }
        for (int way = 0; way < direction_count; ++way) {
            sum += lines_[strong::lines_through[move.spot][way]].value *
                   learner_->row(strong::line_gates[move.gates[way]]);
        }
        moves_.push_back(activate(sum));
        odds_.push_back((moves_.back() * output).total());
    }

    const float highest = std::ranges::max(odds_);
    const float doubt = highest - odds_[lesson.best];
    float total = 0;
    for (float& odds : odds_) {
        odds = std::exp(odds - highest);
        total += odds;
    }
    losses.policy += doubt + std::log(total);
    losses.agreements += static_cast<int>(doubt == 0);
    ++losses.choices;

    Floats shared_slope;
    for (std::size_t index = 0; index < moves_.size(); ++index) {
        const float error = (odds_[index] / total) - (index == lesson.best ? 1.0F : 0.0F);
        const Floats slope = through(moves_[index], output * (policy_weight * error));
        learner_->blame(strong::policy_output[0], moves_[index] * (policy_weight * error));
        blame_move(lesson.moves[index], slope);
        shared_slope += slope;
    }
    learner_->blame(strong::situation_biases[situation], shared_slope);
    blame_dense(strong::board_to_policy, first_, shared_slope);
}

void Student::blame_move(const strong::MoveFeatures& move, const Floats& slope) {
    for (const int row : move.rows) {
        learner_->blame(row, slope);
    }

    const Floats mixed = activate(mixed_[move.spot]);
    learner_->blame(strong::mixed_to_policy[0], slope * mixed);
    mixed_slopes_[move.spot] = through(mixed, slope * learner_->row(strong::mixed_to_policy[0]));

    for (int way = 0; way < direction_count; ++way) {
        Unit& line = lines_[strong::lines_through[move.spot][way]];
        const int gate = strong::line_gates[move.gates[way]];
        learner_->blame(gate, slope * line.value);
        line.slope += through(line.value, slope * learner_->row(gate));
    }
}

void Student::blame_value(const Lesson& lesson, float slope) {
    learner_->blame(strong::value_output[0], second_.value * slope);
    const Floats second = through(second_.value, learner_->row(strong::value_output[0]) * slope);
    learner_->blame(strong::second_bias[0], second);
    blame_dense(strong::second_layer, first_, second);

    const Floats first = through(first_.value, first_.slope);
    learner_->blame(strong::variant_biases[lesson.variant], first);
    blame_dense(strong::from_cell_pool, cell_pool_, first);
    blame_dense(strong::from_mixed_pool, mixed_pool_, first);
}

void Student::blame_trunk(const Lesson& lesson) {
    const Floats by_mixed_pool = through(mixed_pool_.value, mixed_pool_.slope) * pool_share;
    for_each_spot(lesson.board_lines, [&](int spot) {
        mixed_slopes_[spot] += by_mixed_pool.where_positive(mixed_[spot]);
    });

    const Floats by_cell_pool = through(cell_pool_.value, cell_pool_.slope) * pool_share;
    for (const auto [spot, ours, theirs] : lesson.cells) {
        const Floats* const centre = &mixed_slopes_[spot];
        const std::array around{*centre, sum_at(centre, strong::side_steps),
                                sum_at(centre, strong::corner_steps)};
        Floats slope = by_cell_pool;
        for (int ring = 0; ring < strong::mixing.count; ++ring) {
            learner_->blame(strong::mixing[ring], around[ring] * cells_[spot]);
            slope += around[ring] * learner_->row(strong::mixing[ring]);
        }
        for (const int line : strong::lines_through[spot]) {
            slope += lines_[line].slope;
        }

        slope = slope.where_positive(cells_[spot]);
        learner_->blame(strong::cell_patterns[ours], slope);
        learner_->blame(strong::cell_patterns[theirs], slope.turned());
        cells_[spot] = {};
    }
    for_each_spot(lesson.board_lines, [&](int spot) { mixed_slopes_[spot] = {}; });
}

}  // namespace sebaris::ai::training
