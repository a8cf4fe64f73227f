// Seeded random games, judged again by code that is too plain to share a mistake with the rules.
#include <random>
#include <set>

#include <gtest/gtest.h>

#include "sebaris/testing/boards.hpp"

namespace sebaris::testing {
namespace {

constexpr std::array<std::array<int, 2>, 4> ways{{{1, 0}, {0, 1}, {1, 1}, {-1, 1}}};

bool has(const Board& board, int column, int row, Color color) {
    const auto point = Point::at(column, row);
    return point && board.at(*point) == color;
}

/// Every stone of `color` in a window of five that wins.
std::vector<Point> winning_stones(const Board& board, Color color, bool exactly_five) {
    std::set<Point> stones;
    for (const Point start : Board(board.size()).free_points()) {
        for (const auto& [right, up] : ways) {
            const auto is_own = [&, right = right, up = up](int steps) {
                return has(board, start.column() + (right * steps), start.row() + (up * steps),
                           color);
            };
            if (!is_own(0) || !is_own(1) || !is_own(2) || !is_own(3) || !is_own(4)) continue;
            if (exactly_five && (is_own(-1) || is_own(5))) continue;

            for (int steps = 0; steps < 5; ++steps) {
                stones.insert(
                    *Point::at(start.column() + (right * steps), start.row() + (up * steps)));
            }
        }
    }
    return {stones.begin(), stones.end()};
}

/// Stays near the last stone of its colour, so that lines come about on large boards too.
void act_at_random(Game& game, std::mt19937& random) {
    while (!game.choose(static_cast<Choice>(random() % 3))) {
        const auto free = game.board().free_points();
        std::optional<Point> point = free[random() % free.size()];

        const auto own = game.ply() >= 2 ? game.moves()[game.ply() - 2].point() : std::nullopt;
        if (own && random() % 8 != 0) {
            const auto nudge = [&] { return static_cast<int>(random() % 3) - 1; };
            const int column = own->column() + nudge();
            point = Point::at(column, own->row() + nudge());
        }
        if (random() % 50 == 0 && game.play(Move::pass())) return;
        if (point && game.play(*point)) return;
    }
}

Variant any_variant(std::mt19937& random) {
    return {.rule = static_cast<Rule>(random() % 3),
            .opening = static_cast<Opening>(random() % 2),
            .size = *BoardSize::of(5 + static_cast<int>(random() % 18))};
}

TEST(Recount, AGameEndsExactlyWhenAWindowOfFiveIsFull) {
    std::set<Finish> finishes;
    for (unsigned seed = 0; seed < 120; ++seed) {
        SCOPED_TRACE("seed " + std::to_string(seed));
        std::mt19937 random(seed);
        Game game(any_variant(random));
        const Rule rule = game.variant().rule;

        while (!game.outcome()) {
            const Color mover = game.next_stone();
            act_at_random(game, random);

            const bool exactly_five =
                rule == Rule::standard || (rule == Rule::renju && mover == Color::black);
            const auto line = winning_stones(game.board(), mover, exactly_five);
            const Outcome outcome = game.outcome().value_or(Outcome{});
            ASSERT_EQ(outcome.line, line);
            ASSERT_EQ(outcome.winner, line.empty() ? std::nullopt : std::optional(mover));
        }
        finishes.insert(game.outcome()->finish);
    }
    EXPECT_EQ(finishes.size(), 3U);
}

TEST(Recount, UndoRetracesEveryStepAndReplayGivesTheSameGame) {
    for (unsigned seed = 0; seed < 200; ++seed) {
        SCOPED_TRACE("seed " + std::to_string(seed));
        std::mt19937 random(seed);
        Game game(any_variant(random));

        std::vector<Game> earlier;
        while (!game.outcome()) {
            earlier.push_back(game);
            act_at_random(game, random);
        }
        ASSERT_EQ(*Game::replay(game.variant(), game.moves(), game.choices()), game);

        for (; !earlier.empty(); earlier.pop_back()) {
            ASSERT_TRUE(game.undo());
            ASSERT_EQ(game, earlier.back());
        }
        EXPECT_FALSE(game.undo());
    }
}

TEST(Recount, ForbiddenPointsAreTheSameInAMirror) {
    const auto mirrored = [](Point point) { return *Point::at(point.row(), 14 - point.column()); };

    std::size_t forbidden = 0;
    for (unsigned seed = 0; seed < 200; ++seed) {
        std::mt19937 random(seed);
        Board board;
        Board mirror;
        for (const Point point : Board().free_points()) {
            const auto lot = random() % 12;
            if (lot > 3) continue;
            board.place(point, lot == 0 ? Color::white : Color::black);
            mirror.place(mirrored(point), *board.at(point));
        }

        for (const Point point : board.free_points()) {
            ASSERT_EQ(renju_foul(board, point), renju_foul(mirror, mirrored(point))) << seed;
        }
        forbidden += forbidden_points(board, Color::black, Rule::renju).size();
    }
    EXPECT_GT(forbidden, 1'000U);
}

}  // namespace
}  // namespace sebaris::testing
