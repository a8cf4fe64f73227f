// Frozen: see "Editions" in docs/engine.md.
#include "shapes.hpp"

#include <bit>

namespace sebaris::ai::edition1 {
namespace {

// Half a view has a bit for each usable cell, nearest first and set for a stone, and then a set bit
// that marks the end. A view is the half below the centre, and then the half above.
constexpr int half_bits = reach + 1;

constexpr unsigned below_of(View view) {
    return view >> half_bits;
}

constexpr unsigned above_of(View view) {
    return view % (1U << half_bits);
}

constexpr int length_of(unsigned half) {
    return static_cast<int>(std::bit_width(half)) - 1;
}

constexpr int stones_in_a_row(unsigned half) {
    return std::countr_one(half ^ std::bit_floor(half));
}

constexpr unsigned half_view(unsigned cells, Color color, int first_cell, int step) {
    unsigned half = 0;
    int length = 0;
    for (; length < reach; ++length) {
        const unsigned bits = (cells >> (2 * (first_cell + (length * step)))) & wall_bits;
        if ((bits & bits_of(opposite(color))) != 0) break;
        if (bits != 0) half |= 1U << length;
    }
    return half | (1U << length);
}

constexpr std::uint32_t half_views(unsigned cells, int first_cell, int step) {
    return half_view(cells, Color::black, first_cell, step) |
           (half_view(cells, Color::white, first_cell, step) << 16);
}

/// How many of the stones that could be added give each shape.
class Successors {
public:
    void add(Shape shape) { ++counts_[static_cast<std::size_t>(shape)]; }

    int count(Shape weakest, Shape strongest) const {
        int sum = 0;
        for (auto shape = static_cast<int>(weakest); shape <= static_cast<int>(strongest);
             ++shape) {
            sum += counts_[shape];
        }
        return sum;
    }
    int count(Shape shape) const { return count(shape, shape); }

private:
    std::array<int, shape_count> counts_{};
};

Shape shape_before(const Successors& next) {
    using enum Shape;

    if (const int ways = next.count(five); ways > 0) return ways > 1 ? open_four : four;
    if (const int ways = next.count(open_four); ways > 0) return ways > 1 ? wide_three : open_three;
    if (const int ways = next.count(four); ways > 0) return ways > 2 ? roomy_three : closed_three;

    if (const int ways = next.count(open_three, wide_three); ways > 0) {
        if (ways > 3) return widest_two;
        return ways > 2 ? wide_two : open_two;
    }
    if (const int ways = next.count(closed_three, roomy_three); ways > 0) {
        return ways > 3 ? roomy_two : closed_two;
    }

    if (next.count(open_two, widest_two) > 0) return open_one;
    return next.count(closed_two, roomy_two) > 0 ? closed_one : dead;
}

template <Goal Which>
const ShapeLookup& lookup_for() {
    static const ShapeLookup lookup(Which);
    return lookup;
}

}  // namespace

constexpr decltype(half_view_lookup::below) half_view_lookup::below = [] {
    std::array<std::uint32_t, 1 << below_bits> halves{};
    for (unsigned cells = 0; cells < halves.size(); ++cells) {
        halves[cells] = half_views(cells, reach - 1, -1) << half_bits;
    }
    return halves;
}();

constexpr decltype(half_view_lookup::centre_and_above) half_view_lookup::centre_and_above = [] {
    // A taken centre leaves the half without its end mark, and no such view has a shape.
    std::array<std::uint32_t, 1 << above_bits> halves{};
    for (unsigned cells = 0; cells < halves.size(); cells += wall_bits + 1) {
        halves[cells] = half_views(cells, 1, 1);
    }
    return halves;
}();

const ShapeLookup& ShapeLookup::of(Goal goal) {
    if (goal == Goal::five_or_more) return lookup_for<Goal::five_or_more>();
    if (goal == Goal::exactly_five) return lookup_for<Goal::exactly_five>();
    return lookup_for<Goal::exactly_five_without_fouls>();
}

ShapeLookup::ShapeLookup(Goal goal) {
    // One more stone makes a larger number, so every view finds its successors done.
    for (int index = view_count - 1; index >= 0; --index) {
        const auto view = static_cast<View>(index);
        if (below_of(view) != 0 && above_of(view) != 0) classify(view, goal);
    }
}

void ShapeLookup::classify(View view, Goal goal) {
    const bool has_fouls = goal == Goal::exactly_five_without_fouls;
    const int run = stones_in_a_row(below_of(view)) + 1 + stones_in_a_row(above_of(view));
    if (run >= 5) {
        const Shape overline = has_fouls ? Shape::foul : Shape::dead;
        shapes_[view] = run == 5 || goal == Goal::five_or_more ? Shape::five : overline;
        return;
    }

    Successors successors;
    for (int offset = -length_of(below_of(view)); offset <= length_of(above_of(view)); ++offset) {
        if (offset == 0) continue;

        const unsigned stone = 1U << (offset > 0 ? offset - 1 : half_bits - offset - 1);
        if ((view & stone) != 0) continue;

        const Shape next = shapes_[view | stone];
        const auto cell = static_cast<Offsets>(1U << (reach + offset));
        successors.add(next);
        if (next == Shape::five) to_five_[view] |= cell;
        if (next >= Shape::four) to_four_[view] |= cell;
    }

    const Shape shape = shape_before(successors);
    const bool is_two_fours = shape == Shape::open_four && run < 4;
    shapes_[view] = has_fouls && is_two_fours ? Shape::foul : shape;
}

}  // namespace sebaris::ai::edition1
