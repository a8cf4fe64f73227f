// Black's forbidden points in Renju.
#include <algorithm>

#include "sebaris/rules/board.hpp"

#include "line.hpp"

namespace sebaris {
namespace {

/// Puts a black stone on a free point for as long as it lives.
class TrialStone {
public:
    TrialStone(Board& board, Point point) : board_(board), point_(point) {
        board_.place(point_, Color::black);
    }
    ~TrialStone() { board_.remove(point_); }

    TrialStone(const TrialStone&) = delete;
    TrialStone& operator=(const TrialStone&) = delete;

private:
    Board& board_;
    Point point_;
};

int run_length(const Board& board, Point point, Direction direction) {
    return run_through(board, point, direction, Color::black).length();
}

bool makes_five(const Board& board, Point point) {
    return std::ranges::any_of(
        directions, [&](Direction each) { return run_length(board, point, each) == five; });
}

/// The points just past each end of the run through `stone`, where they are free. Any four or five
/// that one more stone makes with this run takes one of them.
std::array<std::optional<Point>, 2> free_ends(const Board& board, Point stone,
                                              Direction direction) {
    const Run run = run_through(board, stone, direction, Color::black);
    std::array ends{step(stone, direction, run.first - 1), step(stone, direction, run.last + 1)};
    for (auto& end : ends) {
        if (end && !board.is_free(*end)) end.reset();
    }
    return ends;
}

int ways_to_five(const Board& board, Point stone, Direction direction) {
    const auto completes = [&](std::optional<Point> end) {
        return end && run_length(board, *end, direction) == five;
    };
    return static_cast<int>(std::ranges::count_if(free_ends(board, stone, direction), completes));
}

bool is_straight_four(const Board& board, Point stone, Direction direction) {
    return run_length(board, stone, direction) == 4 && ways_to_five(board, stone, direction) == 2;
}

/// A straight four is one four with two ways to five, while `X.XXX.X` is two fours.
int fours_through(const Board& board, Point stone, Direction direction) {
    return is_straight_four(board, stone, direction) ? 1 : ways_to_five(board, stone, direction);
}

std::optional<Foul> foul_at(Board& board, Point point);

/// A three is a line that one more legal stone turns into a straight four, and not into a five.
bool is_three(Board& board, Point stone, Direction direction) {
    const auto makes_straight_four = [&](Point end) {
        const TrialStone trial(board, end);
        return is_straight_four(board, stone, direction);
    };

    return std::ranges::any_of(free_ends(board, stone, direction), [&](std::optional<Point> end) {
        return end && makes_straight_four(*end) && !makes_five(board, *end) &&
               !foul_at(board, *end);
    });
}

std::optional<Foul> foul_at(Board& board, Point point) {
    if (makes_five(board, point)) return std::nullopt;

    const TrialStone trial(board, point);
    int fours = 0;
    for (const Direction direction : directions) {
        if (run_length(board, point, direction) > five) return Foul::overline;
        fours += fours_through(board, point, direction);
    }
    if (fours >= 2) return Foul::double_four;

    int threes = 0;
    for (const Direction direction : directions) {
        if (is_three(board, point, direction) && ++threes == 2) return Foul::double_three;
    }
    return std::nullopt;
}

}  // namespace

std::optional<Foul> renju_foul(const Board& board, Point point) {
    if (!board.is_free(point)) return std::nullopt;

    Board scratch = board;
    return foul_at(scratch, point);
}

}  // namespace sebaris
