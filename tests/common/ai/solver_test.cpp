#include "sebaris/ai/solver.hpp"

#include <gtest/gtest.h>

#include "sebaris/rules/notation.hpp"
#include "sebaris/testing/boards.hpp"

#include "random_games.hpp"
#include "search/candidate_moves.hpp"
#include "verifier.hpp"

namespace sebaris::ai {
namespace {

using sebaris::testing::game_after;
using sebaris::testing::point;

constexpr std::uint64_t budget = 200'000;

void expect_line_ends_in_five(Game game, const Solution& solution) {
    const Color mover = game.next_stone();
    ASSERT_FALSE(solution.line.empty());
    EXPECT_EQ(solution.move, solution.line.front());

    for (const Move move : solution.line) {
        ASSERT_TRUE(game.play(move)) << to_string(solution.line);
    }
    const auto winner = game.outcome().value_or(Outcome{}).winner;
    EXPECT_EQ(winner, solution.verdict == Verdict::win ? mover : opposite(mover));
}

bool is_verified(Game game, const Solution& solution) {
    if (solution.verdict == Verdict::win && !game.play(solution.line.front())) return false;
    return loses_by_force(game);
}

TEST(Solver, ProvesADoubleThree) {
    const Game game = game_after("h8 a1 i8 a15 j9 o1 j10 o15");
    const Solution solution = solve(game, budget);

    ASSERT_EQ(solution.verdict, Verdict::win);
    expect_line_ends_in_five(game, solution);
}

TEST(Solver, ProvesTheLossOfTheSideThatFacesIt) {
    const Game game = game_after("h8 a1 i8 a15 j9 o1 j10 o15 j8");
    const Solution solution = solve(game, budget);

    ASSERT_EQ(solution.verdict, Verdict::loss);
    expect_line_ends_in_five(game, solution);
}

TEST(Solver, ADoubleThreeLosesToAFourThatLeadsOn) {
    // White's c4 is a four and a three.
    const Game game = game_after("h8 c1 i8 c2 j9 c3 j10 d4 o15 e4 j8");
    EXPECT_EQ(solve(game, budget).verdict, Verdict::win);
}

TEST(Solver, WhiteForcesBlackOntoAForbiddenPoint) {
    // A white four on the diagonal can be blocked only at h8, which is a double three.
    const auto* const moves = "f8 d4 g8 e5 h9 f6 h10 o1 c3";

    const Game renju = game_after(moves, {.rule = Rule::renju});
    const Solution solution = solve(renju, budget);
    ASSERT_EQ(solution.verdict, Verdict::win);
    EXPECT_EQ(solution.move, Move(point("g7")));
    expect_line_ends_in_five(renju, solution);

    EXPECT_NE(solve(game_after(moves), budget).verdict, Verdict::win);
}

TEST(Solver, SixInARowWinsOnlyInFreestyle) {
    const auto* const moves = "a1 o15 b1 o13 c1 m15 e1 m11 f1 g1";
    EXPECT_EQ(solve(game_after(moves), 2000).line.size(), 1);
    EXPECT_EQ(solve(game_after(moves, {.rule = Rule::standard}), 2000).verdict, Verdict::unknown);
}

TEST(Solver, APassThatDrawsIsNoLoss) {
    const Game game = game_after("h8 a1 i8 a15 j8 o1 k8 o15 pass", {.rule = Rule::renju});
    EXPECT_NE(solve(game, budget).verdict, Verdict::loss);
}

TEST(Solver, KeepsToItsBudgetAndStopsWhenTold) {
    const Game game = game_after("c3 d5");
    const Solution budgeted = solve(game, 5000);
    EXPECT_EQ(budgeted.verdict, Verdict::unknown);
    EXPECT_TRUE(budgeted.move);
    EXPECT_LT(budgeted.nodes, 6000);

    EXPECT_LT(solve(game, unlimited_nodes, [] { return true; }).nodes, 1000);
}

TEST(Solver, AnEndedGameHasNoMove) {
    const Solution solution = solve(game_after("a1 a2 b1 b2 c1 c2 d1 d2 e1"), budget);
    EXPECT_EQ(solution.verdict, Verdict::loss);
    EXPECT_FALSE(solution.move);
}

TEST(Verifier, RefusesALossThatIsNotForced) {
    Game game = game_after("c3 a1 d3 f6 e3", variant_of(Rule::freestyle, 6));
    EXPECT_FALSE(loses_by_force(game));
}

class Proofs : public ::testing::TestWithParam<Rule> {};

TEST_P(Proofs, PassThePlainVerifier) {
    Random random(4);
    int beyond_fours = 0;

    for (int round = 0; round < 2000 && beyond_fours < 8; ++round) {
        const Game game = crowded_game(variant_of(GetParam(), 8), random.between(12, 30), random);
        const Solution solution = solve(game, 600);
        if (solution.verdict == Verdict::unknown) continue;

        SCOPED_TRACE(to_string(game.moves()));
        expect_line_ends_in_five(game, solution);
        ASSERT_TRUE(is_verified(game, solution));

        Position position(game);
        const bool is_by_fours = FourSolver(position).wins(game.next_stone(), thorough_fours);
        beyond_fours += static_cast<int>(solution.line.size() > 6 && !is_by_fours);
    }
    EXPECT_EQ(beyond_fours, 8);
}

/// Outside Renju the solver skips the other moves, so its proofs stand or fall with this.
TEST(Defences, NoOtherMoveStopsAWinByFours) {
    Random random(5);
    int checked = 0;

    for (int round = 0; round < 600; ++round) {
        const Rule rule = round % 2 == 0 ? Rule::freestyle : Rule::standard;
        Position position(crowded_game(variant_of(rule, 11), random.between(20, 60), random));
        const Color attacker = position.opponent();
        if (position.count(Color::black, Threat::five) +
                position.count(Color::white, Threat::five) >
            0)
            continue;

        FourSolver fours(position);
        const CandidateMoves candidates = candidate_moves(position, fours);
        if (candidates.danger == Danger::none) continue;

        checked += static_cast<int>(candidates.danger == Danger::fours);
        for (const Cell cell : position.free_cells()) {
            position.play(cell);
            ASSERT_TRUE(candidates.cells.contains(cell) || fours.wins(attacker, hasty_fours) ||
                        fours.wins(attacker, thorough_fours));
            position.undo();
        }
    }
    EXPECT_GT(checked, 10);
}

INSTANTIATE_TEST_SUITE_P(EveryRule, Proofs, ::testing::ValuesIn(values_of<Rule>()),
                         [](const auto& test) { return std::string(name_of(test.param)); });

}  // namespace
}  // namespace sebaris::ai
