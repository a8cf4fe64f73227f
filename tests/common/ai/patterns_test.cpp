#include <gtest/gtest.h>

#include "sebaris/testing/boards.hpp"

#include "random_games.hpp"

namespace sebaris::ai {
namespace {

using sebaris::testing::diagram;
using sebaris::testing::point;

Shape shape_along_row(std::string_view drawing, std::string_view at, Rule rule = Rule::freestyle) {
    const Position position(diagram(drawing), rule, Color::black);
    return shape_in(position.shapes(cell_of(point(at)), Color::black), 0);
}

TEST(Shapes, AreNamedByWhatTheStoneMakes) {
    EXPECT_EQ(shape_along_row(". . . X X . . . .", "f1"), Shape::wide_three);
    EXPECT_EQ(shape_along_row(". . . X X . . . .", "g1"), Shape::open_three);
    EXPECT_EQ(shape_along_row(". . O X X . . . .", "f1"), Shape::closed_three);
    EXPECT_EQ(shape_along_row(". . X X X . . . .", "f1"), Shape::open_four);
    EXPECT_EQ(shape_along_row("X X X . . . . . .", "d1"), Shape::four);
    EXPECT_EQ(shape_along_row("O X X X . O . . .", "e1"), Shape::dead);
}

TEST(Shapes, AnOverlineDependsOnTheRule) {
    const auto* const row = ". X X X . X X . .";
    EXPECT_EQ(shape_along_row(row, "e1", Rule::freestyle), Shape::five);
    EXPECT_EQ(shape_along_row(row, "e1", Rule::standard), Shape::dead);
    EXPECT_EQ(shape_along_row(row, "e1", Rule::renju), Shape::foul);
}

TEST(Shapes, TwoFoursInOneLineWinButAreAFoulInRenju) {
    const auto* const row = ". X . X . X . X .";
    EXPECT_EQ(shape_along_row(row, "e1", Rule::freestyle), Shape::open_four);
    EXPECT_EQ(shape_along_row(row, "e1", Rule::renju), Shape::foul);
}

/// How many points of its lines would make a five through `stone`, by the rules alone.
int ways_to_five(Board board, Point stone, Color color, Rule rule) {
    board.place(stone, color);

    int ways = 0;
    for (const Point other : board.free_points()) {
        if (distance(cell_of(other), cell_of(stone)) >= reach) continue;

        board.place(other, color);
        ways += static_cast<int>(!winning_line(board, stone, color, rule).empty());
        board.remove(other);
    }
    return ways;
}

void expect_threats_match_the_rules(const Game& game, Color color) {
    const Rule rule = game.variant().rule;
    const Position position(game.board(), rule, color);

    for (const Point point : game.board().free_points()) {
        const Threat threat = position.threat(cell_of(point), color);
        const bool is_foul = is_forbidden(game.board(), point, color, rule);
        ASSERT_EQ(position.is_legal(cell_of(point)), !is_foul) << point;
        ASSERT_EQ(threat == Threat::five, !winning_line(game.board(), point, color, rule).empty())
            << point;
        if (is_foul || threat == Threat::five) continue;

        const int ways = ways_to_five(game.board(), point, color, rule);
        ASSERT_EQ(threat >= Threat::four, ways > 0) << point;
        ASSERT_EQ(threat == Threat::open_four, ways > 1) << point;
    }
}

TEST(Threats, MatchANaiveCountByTheRules) {
    Random random(1);
    for (const Rule rule : values_of<Rule>()) {
        for (int lines = BoardSize::smallest; lines <= BoardSize::largest; ++lines) {
            const Game game = crowded_game(variant_of(rule, lines), lines * lines / 2, random);

            for (const Color color : colors) {
                expect_threats_match_the_rules(game, color);
            }
        }
    }
}

void expect_same(const Position& kept, const Position& fresh) {
    ASSERT_EQ(kept.key(), fresh.key());
    ASSERT_EQ(kept.stone_count(), fresh.stone_count());
    ASSERT_TRUE(kept.lively_cells() == fresh.lively_cells());

    for (const Color color : colors) {
        ASSERT_TRUE(kept.fours(color) == fresh.fours(color));
        for (auto threat = static_cast<int>(Threat::double_three); threat < threat_count;
             ++threat) {
            ASSERT_EQ(kept.count(color, static_cast<Threat>(threat)),
                      fresh.count(color, static_cast<Threat>(threat)));
        }
        for (const Cell cell : fresh.free_cells()) {
            // In freestyle the fifth cell along a line changes no shape, and is not looked at.
            ASSERT_EQ(kept.shapes(cell, color), fresh.shapes(cell, color)) << move_of(cell);
        }
    }
}

void wander(Variant variant, Random& random) {
    Game game(variant);
    Position position(game);

    for (int step = 0; step < 200 && !::testing::Test::HasFailure(); ++step) {
        if (game.outcome() || (game.ply() > 0 && random.chance(25))) {
            game.undo();
            position.undo();
        } else {
            const Cell cell = any_of(cells_near_stones(position), random);
            ASSERT_TRUE(game.play(move_of(cell)));
            position.play(cell);
        }

        expect_same(position, Position(game));
    }
}

TEST(Position, PatternsAfterMovesAndUndosMatchARecount) {
    Random random(2);
    for (const Rule rule : values_of<Rule>()) {
        for (const int lines : {5, 9, 15, 22}) {
            wander(variant_of(rule, lines), random);
        }
    }
}

}  // namespace
}  // namespace sebaris::ai
