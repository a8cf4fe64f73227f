// Frozen: see "Editions" in docs/engine.md.
#include "slips.hpp"

#include <algorithm>
#include <vector>

namespace sebaris::ai::edition2 {
namespace {

constexpr int most_slip_percent = 90;

/// The opponent's stones in the line that a stone on `point` would bring to `shape`.
struct ThreatLine {
    std::vector<Cell> stones;
    /// Whether `point` is a gap between them.
    bool is_split = true;
};

ThreatLine line_through(const Position& position, Cell point, edition1::Shape shape) {
    const Color them = position.opponent();
    ThreatLine line;

    for (int direction = 0; direction < edition1::direction_count; ++direction) {
        if (edition1::shape_in(position.shapes(point, them), direction) != shape) continue;

        for (const int step : {edition1::steps[direction], -edition1::steps[direction]}) {
            Cell cell = point + step;
            line.is_split = line.is_split && position.lines().has_stone(cell, them);
            for (; position.lines().has_stone(cell, them); cell += step) {
                line.stones.push_back(cell);
            }
        }
        break;
    }
    return line;
}

}  // namespace

Board board_as_noticed(Board board, const Position& position, int slip_percent, Random& random) {
    const Color them = position.opponent();
    const bool is_four = position.count(them, edition1::Threat::five) > 0;
    const Cell point =
        position.find(them, is_four ? edition1::Threat::five : edition1::Threat::open_four);
    if (point == edition1::no_cell) return board;

    const ThreatLine line =
        line_through(position, point, is_four ? edition1::Shape::five : edition1::Shape::open_four);
    const bool is_far = std::ranges::count(line.stones, position.last_move()) == 0;
    const int percent =
        slip_percent * (line.is_split ? 2 : 1) * (is_far ? 2 : 1) / (is_four ? 4 : 1);
    if (line.stones.empty() || !random.chance(std::min(percent, most_slip_percent))) return board;

    // The eye rests on the last move, so the stone that it misses is the farthest from there.
    const Cell missed = std::ranges::max(line.stones, {}, [&](Cell stone) {
        return edition1::distance(stone, position.last_move());
    });
    board.remove(*edition1::move_of(missed).point());
    return board;
}

}  // namespace sebaris::ai::edition2
