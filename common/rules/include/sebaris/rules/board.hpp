// Stones on a grid, and what each rule makes of them. A board knows nothing of turns.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "sebaris/rules/point.hpp"
#include "sebaris/rules/terms.hpp"
#include "sebaris/rules/traits.hpp"

namespace sebaris {

class Board {
public:
    explicit Board(BoardSize size = {}) : size_(size) {}

    BoardSize size() const { return size_; }
    int stone_count() const { return stone_count_; }
    bool is_full() const { return stone_count_ == size_.area(); }

    /// The stone on a point. There is none off the board.
    std::optional<Color> at(Point point) const {
        const Cell cell = cells_[index_of(point)];
        if (cell == Cell::empty) return std::nullopt;
        return cell == Cell::black ? Color::black : Color::white;
    }

    /// Whether the point is on the board and has no stone.
    bool is_free(Point point) const { return point.is_on(size_) && !at(point); }

    /// Puts a stone down under no rule. Returns false, and changes nothing, unless `is_free`.
    bool place(Point point, Color color);
    /// Takes a stone away, if there is one.
    void remove(Point point);

    /// The free points, by column and then row.
    std::vector<Point> free_points() const;

    friend bool operator==(const Board&, const Board&) = default;

private:
    enum class Cell : std::uint8_t { empty, black, white };

    static constexpr std::size_t stride = BoardSize::largest;

    static std::size_t index_of(Point point) { return (point.column() * stride) + point.row(); }

    BoardSize size_;
    std::int16_t stone_count_ = 0;
    std::array<Cell, stride * stride> cells_{};
};

/// The stones of every winning line through `point` if `color` has a stone there, by column and
/// then row. Empty if that stone does not win.
std::vector<Point> winning_line(const Board& board, Point point, Color color, Rule rule);

/// Why Renju forbids a point to Black.
enum class Foul : std::uint8_t { overline, double_four, double_three };

/// The foul that a black stone on `point` would be in Renju. A point that is not free has none.
std::optional<Foul> renju_foul(const Board& board, Point point);

/// Whether `point` is free and yet `color` may not play it.
bool is_forbidden(const Board& board, Point point, Color color, Rule rule);

/// The free points that `color` may not play, by column and then row.
std::vector<Point> forbidden_points(const Board& board, Color color, Rule rule);

}  // namespace sebaris
