#include "sebaris/learn/threats.hpp"

#include <algorithm>
#include <array>
#include <functional>

namespace sebaris::learn {
namespace {

constexpr int five = 5;

struct Direction {
    int columns;
    int rows;
};
constexpr std::array<Direction, 4> directions{{{1, 0}, {0, 1}, {1, 1}, {1, -1}}};

/// One line through a stone, as that stone's colour sees it. Offsets count from the stone.
class Stretch {
public:
    Stretch(const Board& board, Point centre, Direction direction, Rule rule)
        : centre_(centre), direction_(direction) {
        const Color color = *board.at(centre);
        allows_overline_ = traits_of(rule).of(color).overline_wins;

        for (int offset = -five; offset <= five; ++offset) {
            const auto point = point_at(offset);
            if (point && board.is_free(*point)) cells_[offset + five] = Cell::free;
            if (point && board.at(*point) == color) cells_[offset + five] = Cell::own;
        }
    }

    std::optional<Point> point_at(int offset) const {
        return Point::at(centre_.column() + (offset * direction_.columns),
                         centre_.row() + (offset * direction_.rows));
    }

    bool is_free(int offset) const { return cells_[offset + five] == Cell::free; }
    bool has_three_stones() const { return std::ranges::count(cells_, Cell::own) >= 3; }

    Stretch with_stone(int offset) const {
        Stretch stretch = *this;
        stretch.cells_[offset + five] = Cell::own;
        return stretch;
    }

    bool is_five() const {
        const int length = run_end(1) - run_end(-1) + 1;
        return length == five || (length > five && allows_overline_);
    }

    /// The offsets on which one more stone makes five: at most one on each side.
    std::vector<int> fives() const {
        std::vector<int> offsets;
        for (const int offset : {run_end(-1) - 1, run_end(1) + 1}) {
            const bool is_near = offset > -five && offset < five;
            if (is_near && is_free(offset) && with_stone(offset).is_five()) {
                offsets.push_back(offset);
            }
        }
        return offsets;
    }

    bool is_open_four() const {
        const std::vector<int> ends = fives();
        return ends.size() == 2 && ends[1] - ends[0] == five;
    }

    /// Adds the unbroken run through the centre to a threat: what is on `board` as its stones, and
    /// what has only been imagined as its completions.
    void add_run_to(Threat& threat, const Board& board) const {
        for (int offset = run_end(-1); offset <= run_end(1); ++offset) {
            const Point point = *point_at(offset);
            (board.at(point) ? threat.stones : threat.completions).push_back(point);
        }
    }

private:
    enum class Cell : std::uint8_t { blocked, free, own };

    int run_end(int step) const {
        int offset = 0;
        while (offset != five * step && cells_[offset + step + five] == Cell::own) {
            offset += step;
        }
        return offset;
    }

    Point centre_;
    Direction direction_;
    bool allows_overline_ = true;
    std::array<Cell, (2 * five) + 1> cells_{};
};

/// What the four lines through a stone hold.
struct Tally {
    Threat five;
    Threat lesser;
    bool has_open_four = false;
    int fours = 0;
    int threes = 0;

    std::optional<Shape> lesser_shape() const {
        if (has_open_four) return Shape::open_four;
        if (fours > 1) return Shape::double_four;
        if (fours == 1) return threes > 0 ? Shape::four_three : Shape::four;
        if (threes > 0) return threes > 1 ? Shape::double_three : Shape::open_three;
        return std::nullopt;
    }
};

void count_line(Tally& tally, const Stretch& stretch, const Board& board, bool minds_fouls) {
    if (!stretch.has_three_stones()) return;
    if (stretch.is_five()) return stretch.add_run_to(tally.five, board);

    const std::vector<int> fives = stretch.fives();
    for (const int offset : fives) {
        stretch.with_stone(offset).add_run_to(tally.lesser, board);
        ++tally.fours;
    }
    tally.has_open_four = tally.has_open_four || stretch.is_open_four();
    if (!fives.empty()) return;

    bool is_three = false;
    for (int offset = -3; offset <= 3; ++offset) {
        if (!stretch.is_free(offset) || !stretch.with_stone(offset).is_open_four()) continue;
        if (minds_fouls && renju_foul(board, *stretch.point_at(offset))) continue;

        stretch.with_stone(offset).add_run_to(tally.lesser, board);
        is_three = true;
    }
    if (is_three) ++tally.threes;
}

void make_unique(std::vector<Point>& points) {
    std::ranges::sort(points);
    points.erase(std::ranges::unique(points).begin(), points.end());
}

std::optional<Threat> threat_through(const Board& board, Point stone, Rule rule) {
    const Color color = *board.at(stone);
    Tally tally;
    for (const Direction direction : directions) {
        count_line(tally, Stretch(board, stone, direction, rule), board,
                   traits_of(rule).of(color).has_fouls);
    }

    const bool is_five = !tally.five.stones.empty();
    const auto shape = is_five ? Shape::five : tally.lesser_shape();
    if (!shape) return std::nullopt;

    Threat threat = is_five ? tally.five : tally.lesser;
    threat.color = color;
    threat.shape = *shape;
    make_unique(threat.stones);
    make_unique(threat.completions);
    return threat;
}

}  // namespace

Names names_of(Shape /*overload*/) {
    static constexpr std::array<std::string_view, 7> names{
        "open_three", "double_three", "four", "four_three", "double_four", "open_four", "five"};
    return names;
}

std::optional<Threat> threat_made_by(const Board& board, Point point, Color color, Rule rule) {
    if (board.at(point) == color) return threat_through(board, point, rule);
    if (is_forbidden(board, point, color, rule)) return std::nullopt;

    Board tried = board;
    if (!tried.place(point, color)) return std::nullopt;
    return threat_through(tried, point, rule);
}

std::vector<Threat> threats_on(const Board& board, Rule rule) {
    std::vector<Threat> found;
    for (int column = 0; column < board.size().lines(); ++column) {
        for (int row = 0; row < board.size().lines(); ++row) {
            const Point point = *Point::at(column, row);
            if (!board.at(point)) continue;
            if (const auto threat = threat_through(board, point, rule)) found.push_back(*threat);
        }
    }
    std::ranges::stable_sort(found, std::greater(), [](const Threat& threat) {
        return std::pair(threat.shape, threat.stones.size());
    });

    // Each stone of a threat has found it, or a part of it.
    std::vector<Threat> threats;
    for (const Threat& threat : found) {
        const auto covers = [&](const Threat& kept) {
            return std::ranges::includes(kept.stones, threat.stones);
        };
        if (std::ranges::none_of(threats, covers)) threats.push_back(threat);
    }
    return threats;
}

std::vector<Prospect> prospects_of(const Board& board, Color color, Rule rule) {
    std::vector<Prospect> prospects;
    for (const Point point : board.free_points()) {
        if (const auto threat = threat_made_by(board, point, color, rule)) {
            prospects.push_back({.point = point, .shape = threat->shape});
        }
    }
    return prospects;
}

}  // namespace sebaris::learn
