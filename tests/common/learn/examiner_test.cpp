// Moves that are tried one at a time: the best, the balanced, fifth stones and defences.
#include "sebaris/learn/examiner.hpp"

#include <algorithm>
#include <functional>

#include <gtest/gtest.h>

#include "sebaris/testing/boards.hpp"

namespace sebaris::learn {
namespace {

constexpr std::uint64_t brief_nodes = 500;
constexpr std::uint64_t holding_nodes = 400'000;

Position examined(std::string_view moves, Rule rule = Rule::freestyle) {
    return Position::of(testing::game_after(moves, {.rule = rule}));
}

/// The most suitable first.
std::vector<Trial> trials_in(const Position& position, Goal goal) {
    Examiner examiner(position);
    std::vector<Trial> trials;
    for (const Point point : points_to_try(position, goal)) {
        trials.push_back(examiner.try_point(point, brief_nodes));
    }
    std::ranges::stable_sort(trials, std::greater(),
                             [&](const Trial& trial) { return merit_of(trial, goal); });
    return trials;
}

TEST(Examiner, TriesEveryLegalPointTheNearestFirst) {
    const Position renju = examined("h8 a1 i8 a3 j9 a5 j10 a7", Rule::renju);
    const auto points = points_to_try(renju, Goal::best);
    EXPECT_EQ(points.size(), 225U - 8 - 1);
    EXPECT_EQ(std::ranges::count(points, testing::point("j8")), 0);
    EXPECT_EQ(points.front(), testing::point("a2"));

    EXPECT_EQ(points_to_try(examined(""), Goal::balanced).front(), testing::point("h8"));
    EXPECT_TRUE(points_to_try(examined("h8 a1 i8 a3 j8 a5 k8 a7 l8"), Goal::best).empty());
}

TEST(Examiner, PutsTheQuickestProvenWinFirst) {
    const auto trials = trials_in(examined("h8 g8 i8 a1 j8 a3 k8 a5"), Goal::best);
    EXPECT_EQ(trials.front().suggestion.line, testing::moves("l8"));
    EXPECT_EQ(trials.front().winner, Color::black);
    EXPECT_TRUE(trials.front().is_settled);

    const Trial open_four =
        Examiner(examined("h8 a1 i8 a3 j8 a5")).try_point(testing::point("k8"), brief_nodes);
    EXPECT_EQ(open_four.suggestion.chance, 100);
    EXPECT_EQ(open_four.suggestion.line.size(), 3U);
}

TEST(Examiner, ProvesALossOnlyIfEveryMoveLoses) {
    const auto lost = Examiner(examined("h8 a1 i8 a3 j8 a5 k8")).try_best(brief_nodes);
    EXPECT_EQ(lost->winner, Color::black);

    const Trial blunder =
        Examiner(examined("h8 h9 i8 i9 j8")).try_point(testing::point("a1"), brief_nodes);
    EXPECT_EQ(blunder.outlook, Outlook::loses);
    EXPECT_EQ(blunder.winner, std::nullopt);

    EXPECT_FALSE(Examiner(examined("h8 a1 i8 a3 j8 a5 k8 a7 l8")).try_best(brief_nodes));
}

TEST(Examiner, GoesDeeperWithMoreNodes) {
    Examiner examiner(examined("c3 d5 f4"));
    const Trial glance = examiner.try_point(testing::point("e5"), brief_nodes);
    const Trial look = examiner.try_point(testing::point("e5"), 40 * brief_nodes);

    EXPECT_GT(look.depth, glance.depth);
    EXPECT_GT(look.nodes, glance.nodes);
    EXPECT_EQ(look.suggestion.line.front(), testing::point("e5"));
}

TEST(Examiner, FindsThatAllButTheBlocksOfAThreeLose) {
    std::vector<Point> left;
    for (const Trial& trial : trials_in(examined("h8 h9 i8 i9 j8"), Goal::defences)) {
        if (trial.outlook == Outlook::loses) continue;

        EXPECT_EQ(trial.outlook, Outlook::unknown);
        left.push_back(trial.suggestion.point);
    }
    std::ranges::sort(left);
    EXPECT_EQ(left, testing::points("g8 k8"));
}

TEST(Examiner, SaysThatADefenceHoldsOnlyAfterALongSearch) {
    Examiner examiner(examined("b1 h8 c1 a1 d1 o15 e1"));
    EXPECT_EQ(examiner.try_point(testing::point("f1"), brief_nodes).outlook, Outlook::unknown);
    EXPECT_EQ(examiner.try_point(testing::point("f1"), holding_nodes).outlook, Outlook::holds);
}

TEST(Examiner, TheLastFreePointDraws) {
    Position position{.board = Board(*BoardSize::of(5))};
    for (const Point point : position.board.free_points()) {
        const bool is_black = ((point.column() / 2) + point.row()) % 2 == 0;
        position.board.place(point, is_black ? Color::black : Color::white);
    }
    position.board.remove(testing::point("a1"));

    const Trial trial = Examiner(position).try_point(testing::point("a1"), brief_nodes);
    EXPECT_EQ(trial.suggestion.chance, 50);
    EXPECT_TRUE(trial.is_settled);
}

TEST(Examiner, ABalancedMoveIsNearerToEvenThanTheBest) {
    const Position position = examined("d4 f5");
    EXPECT_NEAR(trials_in(position, Goal::balanced).front().suggestion.chance, 50, 3);
    EXPECT_GT(trials_in(position, Goal::best).front().suggestion.chance, 60);
}

TEST(Examiner, TriesOneOfEachSetOfSymmetricFifthStones) {
    // These four stones are alike on both sides of their column, which has 11 free points.
    const auto points = points_to_try(examined("h8 h9 h10 h7", Rule::renju), Goal::fifths);
    EXPECT_EQ(points.size(), (7U * 15) + 11);
    EXPECT_EQ(std::ranges::count(points, testing::point("g8")), 1);
    EXPECT_EQ(std::ranges::count(points, testing::point("i8")), 0);

    EXPECT_TRUE(points_to_try(examined("h8 h9 h10", Rule::renju), Goal::fifths).empty());
    EXPECT_TRUE(points_to_try(examined("h8 h9 h10 h7"), Goal::fifths).empty());
}

}  // namespace
}  // namespace sebaris::learn
