// Analysis that goes on for as long as it is let.
#include <set>

#include <gtest/gtest.h>

#include "sebaris/learn/analysis.hpp"
#include "sebaris/rules/notation.hpp"

namespace sebaris::learn {
namespace {

Analyst analyst_after(std::string_view moves, int lines) {
    return {Position::of(*Game::replay({}, *parse_moves(moves))), lines};
}

TEST(Analyst, GivesAllItsLinesHoweverSoonItIsStopped) {
    Analyst analyst = analyst_after("c3 d5 f4", Analyst::most_lines);
    analyst.deepen([] { return true; });

    std::set<Point> points;
    for (const Suggestion& suggestion : analyst.analysis().suggestions) {
        points.insert(suggestion.point);
    }
    EXPECT_EQ(points.size(), Analyst::most_lines);
}

TEST(Analyst, GoesDeeperAndKeepsNothingOfARoundThatWasStopped) {
    Analyst analyst = analyst_after("c3 d5 f4", 2);
    ASSERT_TRUE(analyst.deepen());
    const int first_depth = analyst.analysis().depth;

    for (int round = 0; round < 6; ++round) {
        ASSERT_TRUE(analyst.deepen());
    }
    const Analysis before = analyst.analysis();
    EXPECT_GT(before.depth, first_depth);

    EXPECT_FALSE(analyst.deepen([] { return true; }));
    EXPECT_EQ(analyst.analysis().depth, before.depth);
    EXPECT_EQ(analyst.analysis().suggestions.size(), 2U);
}

TEST(Analyst, IsDoneOnceEveryLineIsProven) {
    Analyst winning = analyst_after("h8 a1 i8 a3 j8 a5", 1);
    EXPECT_FALSE(winning.deepen());
    EXPECT_EQ(winning.analysis().winner, Color::black);

    Analyst ended = analyst_after("h8 a1 i8 a3 j8 a5 k8 a7 l8", 3);
    EXPECT_FALSE(ended.deepen());
    EXPECT_TRUE(ended.analysis().suggestions.empty());
}

}  // namespace
}  // namespace sebaris::learn
