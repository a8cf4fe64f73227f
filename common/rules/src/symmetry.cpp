#include "sebaris/rules/symmetry.hpp"

#include <algorithm>

namespace sebaris {

std::optional<Point> Symmetry::Motion::of(Point point) const {
    const auto [column, row] = orientation.of(point.column(), point.row());
    return Point::at(column + columns, row + rows);
}

Symmetry::Symmetry(const Board& board) : board_(board) {
    std::vector<Point> stones = Board(board.size()).free_points();
    std::erase_if(stones, [&](Point point) { return !board.at(point); });
    // An empty board has the symmetry of its own square.
    const int last = board.size().lines() - 1;
    const int count = stones.empty() ? 2 : board.stone_count();
    int column_sum = stones.empty() ? last : 0;
    int row_sum = column_sum;
    for (const Point stone : stones) {
        column_sum += stone.column();
        row_sum += stone.row();
    }

    for (const Orientation orientation : orientations) {
        // A motion that keeps the stones keeps their mean, and that settles how far it shifts.
        const auto [columns, rows] = orientation.of(column_sum, row_sum);
        const Motion motion{.orientation = orientation,
                            .columns = (column_sum - columns) / count,
                            .rows = (row_sum - rows) / count};

        const auto lands_on_its_like = [&](Point stone) {
            const auto image = motion.of(stone);
            return image && board.at(*image) == board.at(stone);
        };
        if (std::ranges::all_of(stones, lands_on_its_like)) motions_.push_back(motion);
    }
}

std::vector<Point> Symmetry::points_like(Point point) const {
    std::vector<Point> points;
    for (const Motion& motion : motions_) {
        const auto image = motion.of(point);
        if (image && image->is_on(board_.size())) points.push_back(*image);
    }

    std::ranges::sort(points);
    points.erase(std::ranges::unique(points).begin(), points.end());
    return points;
}

std::vector<Point> Symmetry::distinct_points() const {
    std::vector<Point> points = board_.free_points();
    std::erase_if(points, [&](Point point) { return points_like(point).front() != point; });
    return points;
}

}  // namespace sebaris
