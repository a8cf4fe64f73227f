// What a stone would make along one line, looked up from the cells around it.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "sebaris/rules/traits.hpp"

#include "position/grid.hpp"

namespace sebaris::ai {

/// What a stone makes along one line, weakest first. Each shape is defined by the best that one
/// more stone makes of it: an open three becomes an open four, and a closed three just a four. A
/// "roomy" or "wide" shape has more cells on which that stone can go.
enum class Shape : std::uint8_t {
    dead,
    foul,  ///< Renju's overline, or two fours in one line.
    closed_one,
    open_one,
    closed_two,
    roomy_two,
    open_two,
    wide_two,
    widest_two,
    closed_three,
    roomy_three,
    open_three,
    wide_three,
    four,
    open_four,
    five,
};
constexpr int shape_count = 16;

/// What one colour needs to win.
enum class Goal : std::uint8_t { five_or_more, exactly_five, exactly_five_without_fouls };

constexpr Goal goal_of(ColorTraits traits) {
    // This stops compiling when a trait is added, until the shapes take account of it.
    const auto [overline_wins, has_fouls] = traits;
    if (has_fouls) return Goal::exactly_five_without_fouls;
    return overline_wins ? Goal::five_or_more : Goal::exactly_five;
}

/// A stretch of line, two bits a cell, with its centre `reach` cells from the low end.
using Window = std::uint64_t;

/// The window whose centre is `cells` further on. Given a count that may be negative, libc++'s
/// rotation would branch.
constexpr Window moved_along(Window window, int cells) {
    return std::rotr(window, (2 * cells) & 63);
}

/// A cell's two bits. A wall stops both colours, as if it held a stone of each.
constexpr unsigned bits_of(Color color) {
    return color == Color::black ? 1 : 2;
}
constexpr unsigned wall_bits = 3;

/// A window as one colour sees it: on each side, the cells before the first that stops it.
using View = std::uint16_t;
constexpr int view_count = 1 << (2 * (reach + 1));

/// Cells of a window, with the centre at bit `reach`.
using Offsets = std::uint16_t;

/// Every view's shape, for one goal.
class ShapeLookup {
public:
    /// Built on first use, in well under a millisecond.
    static const ShapeLookup& of(Goal goal);

    explicit ShapeLookup(Goal goal);

    /// A window whose centre is taken is `dead`.
    Shape shape(View view) const { return shapes_[view]; }
    /// Where a second stone would make five with the first.
    Offsets to_five(View view) const { return to_five_[view]; }
    /// Where a second stone would leave at least a four through the first.
    Offsets to_four(View view) const { return to_four_[view]; }

private:
    void classify(View view, Goal goal);

    std::array<Shape, view_count> shapes_{};
    std::array<Offsets, view_count> to_five_{};
    std::array<Offsets, view_count> to_four_{};
};

namespace half_view_lookup {

constexpr int below_bits = 2 * reach;
constexpr int above_bits = 2 * (reach + 1);

/// Half a view for Black in the low 16 bits, and for White in the high.
extern const std::array<std::uint32_t, 1 << below_bits> below;
extern const std::array<std::uint32_t, 1 << above_bits> centre_and_above;

}  // namespace half_view_lookup

/// Both colours' views of a window, in one register.
class Views {
public:
    explicit Views(Window window)
        : both_(half_view_lookup::below[window % half_view_lookup::below.size()] |
                half_view_lookup::centre_and_above[(window >> half_view_lookup::below_bits) %
                                                   half_view_lookup::centre_and_above.size()]) {}

    View operator[](Color color) const {
        return static_cast<View>(both_ >> (16 * static_cast<int>(color)));
    }

private:
    std::uint32_t both_;
};

/// Calls `visit` with each of `offsets` along a direction from `centre`.
template <typename Visit>
void for_each_cell(Offsets offsets, Cell centre, int direction, Visit visit) {
    for (unsigned left = offsets; left != 0; left &= left - 1) {
        visit(centre + ((std::countr_zero(left) - reach) * steps[direction]));
    }
}

}  // namespace sebaris::ai
