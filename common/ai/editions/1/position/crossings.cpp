// Frozen: see "Editions" in docs/engine.md.
#include "crossings.hpp"

#include <algorithm>

namespace sebaris::ai::edition1 {
namespace {

Threat threat_of(Shapes shapes, bool has_fouls) {
    using enum Shape;
    const auto count = [shapes](Shape weakest, Shape strongest) {
        return count_shapes(shapes, weakest, strongest);
    };
    const int fours = count(four, open_four);
    const int threes = count(open_three, wide_three);
    const int follow_ups = count(open_two, roomy_three);
    const int closed_twos = count(closed_two, roomy_two);

    if (count(five, five) > 0) return Threat::five;
    if (has_fouls && (fours > 1 || count(foul, foul) > 0)) return Threat::forbidden;
    if (fours > 1 || count(open_four, open_four) > 0) return Threat::open_four;
    if (fours > 0 && threes > 0) return Threat::four_three;
    if (fours > 0) return follow_ups + closed_twos > 0 ? Threat::four_plus : Threat::four;
    if (threes > 1) return Threat::double_three;
    if (threes > 0) return follow_ups > 0 ? Threat::three_plus : Threat::three;
    if (follow_ups > 1) return Threat::double_two;
    return follow_ups > 0 || closed_twos > 1 ? Threat::two : Threat::none;
}

/// Empty space is worth nothing, so that the size of the board does not tilt the evaluation. Nor is
/// a point that is, or is likely to be, forbidden.
bool is_worthless(Shapes shapes, bool has_fouls) {
    if (count_shapes(shapes, Shape::closed_two, Shape::five) == 0) return true;
    if (!has_fouls) return false;

    return threat_of(shapes, has_fouls) == Threat::forbidden ||
           count_shapes(shapes, Shape::open_three, Shape::wide_three) > 1;
}

/// The place of four rising numbers among all such, by the combinatorial number system.
int pattern_of(const std::array<int, direction_count>& rising) {
    const auto [a, b, c, d] = rising;
    return a + (b * (b + 1) / 2) + (c * (c + 1) * (c + 2) / 6) +
           (d * (d + 1) * (d + 2) * (d + 3) / 24);
}

Shapes pack(const std::array<int, direction_count>& shapes) {
    return static_cast<Shapes>(shapes[0] | (shapes[1] << 4) | (shapes[2] << 8) | (shapes[3] << 12));
}

}  // namespace

const CrossingLookup& CrossingLookup::of(Goal goal) {
    if (goal == Goal::exactly_five_without_fouls) {
        static const CrossingLookup with_fouls(true);
        return with_fouls;
    }

    static const CrossingLookup plain(false);
    return plain;
}

CrossingLookup::CrossingLookup(bool has_fouls) {
    for (std::size_t index = 0; index < crossings_.size(); ++index) {
        const auto shapes = static_cast<Shapes>(index);
        std::array<int, direction_count> order{};
        for (int direction = 0; direction < direction_count; ++direction) {
            order[direction] = static_cast<int>(shape_in(shapes, direction));
        }
        if (!std::ranges::is_sorted(order)) continue;

        const Crossing crossing(is_worthless(shapes, has_fouls) ? 0 : pattern_of(order),
                                threat_of(shapes, has_fouls));
        for (bool more = true; more; more = std::ranges::next_permutation(order).found) {
            crossings_[pack(order)] = crossing;
        }
    }
}

}  // namespace sebaris::ai::edition1
