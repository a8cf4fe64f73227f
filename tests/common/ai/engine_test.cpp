#include "sebaris/ai/engine.hpp"

#include <set>

#include <gtest/gtest.h>

#include "sebaris/testing/boards.hpp"

#include "search/pace.hpp"

namespace sebaris::ai {
namespace {

using sebaris::testing::game_after;

constexpr std::size_t memory_bytes = 1 << 20;

TEST(Engine, ListsDifferentCandidatesBestFirstWithLinesThatCanBePlayed) {
    const Game game = game_after("c3 d5 f4 e6");
    const Analysis analysis =
        Engine(memory_bytes).analyse(ai::Setup::of(game), {.nodes = 10'000, .candidates = 3});

    std::set<Point> points;
    for (const Candidate& candidate : analysis.candidates) {
        points.insert(candidate.point);
        EXPECT_LE(candidate.score, analysis.candidates.front().score);
        EXPECT_EQ(candidate.line.front(), Move(candidate.point));

        Game continued = game;
        for (const Move move : candidate.line) {
            EXPECT_TRUE(continued.play(move));
        }
    }
    EXPECT_EQ(points.size(), 3);
}

TEST(Engine, APlayerSpendsNoTimeOnALine) {
    const ai::Setup setup = ai::Setup::of(game_after("c3 d5 f4 e6"));
    const auto line = [&](bool wants_score) {
        const Effort effort{.nodes = 10'000, .wants_score = wants_score};
        return Engine(memory_bytes).analyse(setup, effort).candidates.at(0).line;
    };

    ASSERT_GT(line(true).size(), 1);
    EXPECT_EQ(line(false), std::vector{line(true).front()});
}

TEST(Engine, APacedPlayerStopsWhenItsTimeIsSpent) {
    int depths = 0;
    const HasSpent has_spent = [&](int /*percent*/) { return ++depths == 3; };
    const ai::Setup setup = ai::Setup::of(game_after("c3 d5 f4 e6"));

    EXPECT_EQ(Engine(memory_bytes).analyse_paced(setup, {}, has_spent).candidates.at(0).depth, 3);
}

TEST(Pace, GivesMoreTimeToDoubtThanToCertainty) {
    const auto percent_after = [](const Pace::Progress& second) {
        Pace pace;
        pace.percent_after({.best = 1});
        return pace.percent_after(second);
    };
    const int certain = percent_after({.best = 1});

    EXPECT_LT(certain, 50);
    EXPECT_GT(percent_after({.best = 2}), certain);
    EXPECT_GT(percent_after({.best = 1, .score = -60}), certain);
    EXPECT_GT(percent_after({.best = 1, .percent_on_best = 30}), certain);
    EXPECT_LT(percent_after({.best = 1, .score = 900}), certain);
}

TEST(Engine, CountsThePliesToEitherSidesFive) {
    Engine engine(memory_bytes);
    const auto plies = [&](std::string_view moves) {
        return engine.analyse(ai::Setup::of(game_after(moves)), {.nodes = 10'000})
            .candidates.at(0)
            .plies_to_five;
    };

    EXPECT_EQ(plies("h8 a1 i8 a15 j8 o1"), 3);
    EXPECT_EQ(plies("h8 a1 i8 a15 j8 o1 k8"), -2);
    EXPECT_EQ(plies("c3 d5"), std::nullopt);
}

TEST(Engine, AFullBoardHasNoCandidate) {
    ai::Setup setup{.board = Board(BoardSize::of(5).value_or(BoardSize()))};
    for (const Point free : setup.board.free_points()) {
        const bool is_black = ((free.column() / 2) + free.row()) % 2 == 0;
        setup.board.place(free, is_black ? Color::black : Color::white);
    }
    EXPECT_TRUE(Engine(memory_bytes).analyse(setup, {}).candidates.empty());
}

}  // namespace
}  // namespace sebaris::ai
