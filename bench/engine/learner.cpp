#include "learner.hpp"

#include <algorithm>
#include <cmath>

namespace sebaris::ai::bench {
namespace {

constexpr int row_count = pattern_rows + other_rows;
constexpr int first_shape_part = row_count;
constexpr int first_pair_part = first_shape_part + (2 * shape_count);
constexpr int part_count = first_pair_part + (2 * shape_count * shape_count);

constexpr float ceiling = float{highest_activation} / row_unit;
/// Keeps the averages of a part that is never seen from becoming subnormal, which is slow.
constexpr float least_slope = 1e-12F;

void add(Learner::Lanes& sum, Learner::Lanes more) {
    for (int lane = 0; lane < lane_count; ++lane) {
        sum[lane] += more[lane];
    }
}

std::vector<int> parts_of(Shapes shapes, int row) {
    const int side = row % 2;
    std::vector<int> parts{row};

    for (int first = 0; first < direction_count; ++first) {
        const auto one = static_cast<int>(shape_in(shapes, first));
        if (shape_in(shapes, first) >= Shape::closed_two) {
            parts.push_back(first_shape_part + (2 * one) + side);
        }

        for (int second = 0; second < first; ++second) {
            const auto other = static_cast<int>(shape_in(shapes, second));
            const int pair = (std::max(one, other) * shape_count) + std::min(one, other);
            if (std::max(one, other) >= static_cast<int>(Shape::closed_two)) {
                parts.push_back(first_pair_part + (2 * pair) + side);
            }
        }
    }
    return parts;
}

/// A weak shape is on many cells at once, so a step in its part moves a position's sum many times.
float step_size(int strongest_shape, Learner::Scope scope) {
    if (scope == Learner::Scope::one_cell) return 1;

    const auto shape = static_cast<Shape>(strongest_shape);
    if (shape < Shape::open_two) return 0.02F;
    if (shape < Shape::closed_three) return 0.05F;
    return shape < Shape::four ? 0.1F : 0.3F;
}

int strongest_of(Shapes shapes) {
    return static_cast<int>(std::max(
        {shape_in(shapes, 0), shape_in(shapes, 1), shape_in(shapes, 2), shape_in(shapes, 3)}));
}

Row quantised(const Learner::Lanes& lanes, int unit) {
    Row row;
    std::ranges::transform(lanes, row.lanes.begin(), [unit](float lane) {
        const long rounded = std::lround(lane * static_cast<float>(unit));
        return static_cast<std::int16_t>(std::clamp<long>(rounded, -INT16_MAX / 4, INT16_MAX / 4));
    });
    return row;
}

}  // namespace

Learner::Learner(Random& random, Scope scope)
    : parts_(part_count), parts_of_row_(row_count), rows_(row_count), row_slopes_(row_count) {
    const CrossingLookup& crossings = CrossingLookup::of(Goal::five_or_more);
    for (int index = 0; index <= UINT16_MAX; ++index) {
        const auto shapes = static_cast<Shapes>(index);
        const int pattern = crossings[shapes].pattern();
        if (pattern == 0 || !parts_of_row_[mover_row(pattern)].empty()) continue;

        for (const int row : {mover_row(pattern), opponent_row(pattern)}) {
            parts_of_row_[row] = parts_of(shapes, row);
            parts_[row].scale = step_size(strongest_of(shapes), scope);
            parts_[row].decay = 0.5F;
        }
    }

    const auto noise = [&random] { return static_cast<float>(random.between(-1000, 1000)) / 1000; };
    for (int row = pattern_rows; row < row_count; ++row) {
        parts_of_row_[row] = {row};
        parts_[row].value.fill(0.3F);
    }
    for (int part = first_shape_part; part < part_count; ++part) {
        const int strongest = part < first_pair_part ? (part - first_shape_part) / 2
                                                     : (part - first_pair_part) / (2 * shape_count);
        const float scale = step_size(strongest, scope);
        parts_[part].scale = scale;
        parts_[part].decay = 0.02F;
        std::ranges::generate(parts_[part].value, [&] { return 0.1F * scale * noise(); });
    }
    for (int lane = 0; lane < lane_count; ++lane) {
        output_.value[lane] = lane % 2 == 0 ? 0.4F : -0.4F;
    }
    add_up_rows();
}

Learner::Lanes Learner::sum(std::span<const std::uint16_t> rows) const {
    Lanes total{};
    for (const std::uint16_t row : rows) {
        add(total, rows_[row]);
    }
    return total;
}

float Learner::output(const Lanes& sum) const {
    Lanes terms{};
    for (int lane = 0; lane < lane_count; ++lane) {
        terms[lane] = std::min(std::max(sum[lane], 0.0F), ceiling) * output_.value[lane];
    }

    // Four running totals fit one vector register.
    std::array<float, 4> totals{};
    for (int lane = 0; lane < lane_count; lane += 4) {
        for (int place = 0; place < 4; ++place) {
            totals[place] += terms[lane + place];
        }
    }
    return (totals[0] + totals[1]) + (totals[2] + totals[3]);
}

void Learner::blame(std::span<const std::uint16_t> rows, const Lanes& sum, float slope) {
    Lanes slopes{};
    for (int lane = 0; lane < lane_count; ++lane) {
        const float activation = std::min(std::max(sum[lane], 0.0F), ceiling);
        output_.slope[lane] += slope * activation;
        slopes[lane] = static_cast<float>(activation == sum[lane]) * slope * output_.value[lane];
    }

    for (const std::uint16_t row : rows) {
        add(row_slopes_[row], slopes);
    }
}

void Learner::Part::step(float rate) {
    // The last term keeps a part that is seldom seen from leaping at each sight.
    for (int lane = 0; lane < lane_count; ++lane) {
        mean[lane] += 0.1F * (slope[lane] - mean[lane]);
        variance[lane] += 0.01F * ((slope[lane] * slope[lane]) - variance[lane]);
        value[lane] -= rate * decay * value[lane];
        value[lane] -= rate * scale * mean[lane] / (std::sqrt(variance[lane]) + 0.1F);
    }
    slope.fill(least_slope);
}

void Learner::step(float rate) {
    for (int row = 0; row < row_count; ++row) {
        for (const int part : parts_of_row_[row]) {
            add(parts_[part].slope, row_slopes_[row]);
        }
        row_slopes_[row] = {};
    }

    for (Part& part : parts_) {
        part.step(rate);
    }
    output_.step(rate);
    add_up_rows();
}

void Learner::add_up_rows() {
    for (int row = 0; row < row_count; ++row) {
        Lanes total{};
        for (const int part : parts_of_row_[row]) {
            add(total, parts_[part].value);
        }
        rows_[row] = total;
    }
}

void Learner::quantise(Network& network) const {
    for (int row = 0; row < row_count; ++row) {
        network.rows[row] = quantised(rows_[row], row_unit);
    }
    network.output = quantised(output_.value, output_unit);
}

}  // namespace sebaris::ai::bench
