// Board sizes, intersections and moves.
#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace sebaris {

/// The number of lines each way. Always from `smallest` to `largest`; 15 unless stated.
class BoardSize {
public:
    static constexpr int smallest = 5;
    static constexpr int largest = 22;

    constexpr BoardSize() = default;

    static constexpr std::optional<BoardSize> of(int lines) {
        if (lines < smallest || lines > largest) return std::nullopt;
        return BoardSize(lines);
    }

    constexpr int lines() const { return lines_; }
    constexpr int area() const { return lines_ * lines_; }

    friend constexpr bool operator==(BoardSize, BoardSize) = default;

private:
    constexpr explicit BoardSize(int lines) : lines_(static_cast<std::uint8_t>(lines)) {}

    std::uint8_t lines_ = 15;
};

/// An intersection of the largest board, so `a1` to `v22`. Ordered by column, then row.
class Point {
public:
    /// Both count from 0: the column from the left, the row from the bottom.
    static constexpr std::optional<Point> at(int column, int row) {
        if (column < 0 || column >= BoardSize::largest) return std::nullopt;
        if (row < 0 || row >= BoardSize::largest) return std::nullopt;
        return Point(column, row);
    }

    static constexpr Point centre(BoardSize size) { return {size.lines() / 2, size.lines() / 2}; }

    /// Reads `h8` in either case, with stray spaces. `parse_move` also tells what is wrong.
    static std::optional<Point> parse(std::string_view text);

    constexpr int column() const { return column_; }
    constexpr int row() const { return row_; }
    constexpr bool is_on(BoardSize size) const {
        return column_ < size.lines() && row_ < size.lines();
    }

    friend constexpr auto operator<=>(Point, Point) = default;

private:
    constexpr Point(int column, int row)
        : column_(static_cast<std::uint8_t>(column)), row_(static_cast<std::uint8_t>(row)) {}

    std::uint8_t column_;
    std::uint8_t row_;
};

/// A stone on a point, or Renju's pass.
class Move {
public:
    // NOLINTNEXTLINE(*-explicit-*): a point is a move.
    constexpr Move(Point point) : point_(point) {}

    static constexpr Move pass() { return {}; }

    constexpr bool is_pass() const { return !point_; }
    constexpr std::optional<Point> point() const { return point_; }

    friend constexpr bool operator==(const Move&, const Move&) = default;

private:
    constexpr Move() = default;

    std::optional<Point> point_;
};

/// `h8`, in lower case.
std::string to_string(Point point);
/// `h8` or `pass`.
std::string to_string(Move move);

}  // namespace sebaris
