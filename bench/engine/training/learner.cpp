#include "training/learner.hpp"

#include <algorithm>
#include <cmath>

namespace sebaris::ai::training {
namespace {

constexpr float mean_uptake = 0.15F;
constexpr float square_uptake = 0.01F;
/// Keeps a part that has seen almost no slope from taking a whole step.
constexpr float least_slope = 0.02F;

bool is_mixing(int row) {
    return row >= strong::mixing.first && row < strong::mixing.end();
}

/// Few rows, which multiply at every cell or move. The rest must learn to live with their rounding.
bool is_coarse_factor(int row) {
    return is_mixing(row) ||
           (row >= strong::mixed_to_policy.first && row < strong::line_gates.end());
}

/// The student's dense layers have a row for each input, and the engine's have their factors in
/// pairs. This turns either order into the other.
void reorder_dense(strong::Weights& weights) {
    for (const strong::Section layer : {strong::from_cell_pool, strong::from_mixed_pool,
                                        strong::second_layer, strong::board_to_policy}) {
        for (int row = layer.first; row < layer.end(); row += 2) {
            for (int lane = 0; lane < strong::lane_count; lane += 2) {
                std::swap(weights[row].lanes[lane + 1], weights[row + 1].lanes[lane]);
            }
        }
    }
}

/// The most that a lane of this row can hold in a file.
float largest_integer(int row) {
    return row < strong::coarse_rows ? INT8_MAX : INT16_MAX;
}

/// The nearest integers that a file can hold for this row.
Floats rounded(int row, const Floats& value) {
    const auto unit = static_cast<float>(strong::unit_of(row));
    const float limit = largest_integer(row);
    return Floats::from(
        [&](int lane) { return std::clamp(std::round(value[lane] * unit), -limit, limit); });
}

}  // namespace

Learner::Learner(Random& random, const strong::Weights* start)
    : parts_(composition_.parts.size()), moments_(parts_.size()) {
    if (start != nullptr) {
        const auto weights = std::make_unique<strong::Weights>(*start);
        reorder_dense(*weights);
        for (int row = 0; row < strong::row_count; ++row) {
            const auto unit = static_cast<float>(strong::unit_of(row));
            start_[row] = Floats::from(
                [&](int lane) { return static_cast<float>((*weights)[row].lanes[lane]) / unit; });
        }
        return;
    }

    for (std::size_t index = 0; index < parts_.size(); ++index) {
        const Part& part = composition_.parts[index];
        parts_[index].value = Floats::from([&](int /*lane*/) {
            return part.mean + (part.spread * static_cast<float>(random.between(-999, 999)) / 999);
        });
    }
}

void Learner::compose(int index) {
    Floats sum = start_[index];
    for (const int part : composition_.rows[index]) {
        sum += parts_[part].value;
    }

    // Both colours mix alike.
    if (is_mixing(index)) sum = (sum + sum.turned()) * 0.5F;
    if (is_coarse_factor(index)) sum = rounded(index, sum) * (1.0F / strong::coarse_unit);
    const float limit = largest_integer(index) / static_cast<float>(strong::unit_of(index));
    sum = (sum * -1).at_most(limit) * -1;

    rows_[index] = {.value = sum.at_most(limit)};
    is_row_used_[index] = 1;
    used_rows_.push_back(index);
}

void Learner::step(float rate) {
    std::vector<std::uint8_t> is_part_used(parts_.size());
    for (const int row : used_rows_) {
        if (is_mixing(row)) rows_[row].slope += rows_[row].slope.turned();
        for (const int part : composition_.rows[row]) {
            parts_[part].slope += rows_[row].slope;
            is_part_used[part] = 1;
        }
        is_row_used_[row] = 0;
    }
    used_rows_.clear();

    for (std::size_t index = 0; index < parts_.size(); ++index) {
        if (is_part_used[index] == 0) continue;

        auto& [value, slope] = parts_[index];
        auto& [mean, square] = moments_[index];
        mean += (slope - mean) * mean_uptake;
        square += ((slope * slope) - square) * square_uptake;

        const Floats pull = value * composition_.parts[index].decay;
        value += ((mean / (square.square_root() + Floats::all(least_slope))) + pull) * -rate;
        slope = {};
    }
}

std::unique_ptr<strong::Weights> Learner::quantise() {
    auto weights = std::make_unique<strong::Weights>();
    for (int index = 0; index < strong::row_count; ++index) {
        const Floats integers = rounded(index, row(index));
        for (int lane = 0; lane < strong::lane_count; ++lane) {
            (*weights)[index].lanes[lane] = static_cast<std::int16_t>(integers[lane]);
        }
    }
    reorder_dense(*weights);
    return weights;
}

}  // namespace sebaris::ai::training
