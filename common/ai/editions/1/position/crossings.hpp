// What a stone would make along all four of its lines together.
// Frozen: see "Editions" in docs/engine.md.
#pragma once

#include <array>
#include <cstdint>

#include "shapes.hpp"

namespace sebaris::ai::edition1 {

/// The best that a stone makes, all four lines taken together. Weakest first.
enum class Threat : std::uint8_t {
    none,
    forbidden,  ///< An overline or a double four. A double three needs a look at the board.
    two,        ///< Enough to be worth a thought, but it forces nothing.
    double_two,
    three,
    three_plus,  ///< With something to follow in another line.
    double_three,
    four,
    four_plus,
    four_three,
    open_four,  ///< Or two fours: either way, two points that make five.
    five,
};
constexpr int threat_count = 12;

/// The shape in each direction, four bits apiece.
using Shapes = std::uint16_t;

constexpr Shape shape_in(Shapes shapes, int direction) {
    return static_cast<Shape>((shapes >> (4 * direction)) % shape_count);
}

constexpr Shapes only(Shape shape, int direction) {
    return static_cast<Shapes>(static_cast<unsigned>(shape) << (4 * direction));
}

constexpr int count_shapes(Shapes shapes, Shape weakest, Shape strongest) {
    int count = 0;
    for (int direction = 0; direction < direction_count; ++direction) {
        const Shape shape = shape_in(shapes, direction);
        count += static_cast<int>(shape >= weakest && shape <= strongest);
    }
    return count;
}

/// The number of ways to choose four shapes when their directions do not matter.
constexpr int pattern_count = 3876;

/// A cell's four shapes, reduced to the pattern that the networks see and the threat that they
/// make.
class Crossing {
public:
    constexpr Crossing() = default;
    constexpr Crossing(int pattern, Threat threat)
        : bits_(static_cast<std::uint16_t>((pattern << threat_bits) | static_cast<int>(threat))) {}

    /// Which of the `pattern_count` this is, for the networks. 0 is worth nothing.
    constexpr int pattern() const { return bits_ >> threat_bits; }
    constexpr Threat threat() const { return static_cast<Threat>(bits_ % (1U << threat_bits)); }

private:
    static constexpr int threat_bits = 4;

    std::uint16_t bits_ = 0;
};

/// The crossing of every four shapes.
class CrossingLookup {
public:
    /// Built on first use, in about a millisecond.
    static const CrossingLookup& of(Goal goal);

    explicit CrossingLookup(bool has_fouls);

    Crossing operator[](Shapes shapes) const { return crossings_[shapes]; }

private:
    std::array<Crossing, 1 << (4 * direction_count)> crossings_;
};

}  // namespace sebaris::ai::edition1
