#include "editions/1/short_wins.hpp"

#include <map>

#include <gtest/gtest.h>

#include "sebaris/rules/notation.hpp"
#include "sebaris/testing/boards.hpp"

#include "minimax.hpp"
#include "random_games.hpp"
#include "verifier.hpp"

namespace sebaris::ai {
namespace {

using edition1::find_short_win;
using edition1::short_win_nodes;
using edition1::short_win_plies;
using edition1::ShortWin;
using sebaris::testing::diagram;
using sebaris::testing::game_after;
using sebaris::testing::points;

/// Full of closed threes that lead nowhere, which makes the look as long as it gets.
constexpr std::string_view tangle =
    "h8g7j8j5i5e7l2l3k4l7n5i6i4j3h10n7l8n3j7g9j12h13b4l10f2m7j14e9o3m6b12k13k12k5i7b14f7f10o10c12"
    "h5g4a14c4d11j10m11n11f4i11f15d13e1c10e15n13h1";

std::string short_win_for_black(const Board& board) {
    edition1::Position position(board, Rule::freestyle, Color::black);
    return to_string(edition1::move_of(find_short_win(position, short_win_nodes).move));
}

/// 0 when there is no short win.
int plies_to_five(Position& position) {
    for (int plies = 1; plies <= short_win_plies; plies += 2) {
        if (wins_within(position, plies)) return plies;
    }
    return 0;
}

TEST(ShortWins, AreThoseOfPlainMinimaxAndExpertPlaysTheQuickest) {
    Random random(6);
    std::map<int, int> seen;

    for (std::uint32_t round = 0; round < 90; ++round) {
        const Variant variant = variant_of(ranked_rules[round % 3], 8);
        Game game = round % 2 == 0 ? tense_game(variant, random.between(30, 70), random)
                                   : crowded_game(variant, random.between(14, 26), random);
        SCOPED_TRACE(to_string(game.moves()));

        Position position(game);
        const int plies = plies_to_five(position);
        ++seen[plies];
        edition1::Position frozen(game);
        ASSERT_EQ(find_short_win(frozen, short_win_nodes).move != no_cell, plies > 0);
        if (plies == 0) continue;

        ASSERT_TRUE(act_in(game, {.level = Level::expert, .seed = round}));
        position.play(cell_of(game.moves().back()));
        EXPECT_TRUE(plies == 1 || loses_within(position, plies - 1));
        EXPECT_TRUE(loses_by_force(game));
    }

    for (const int plies : {0, 1, 3, 5, 7}) {
        EXPECT_GT(seen[plies], 1) << plies;
    }
}

TEST(ShortWins, MayNeedAQuietMoveFirstOrSecond) {
    // h8 makes no three or four, but threatens two fours at once at e8 and again at h5.
    Board board = diagram(R"(
        . . O . . . . . . . .
        . . X . . . . . . . .
        . . X . . . . . . . .
        . . X . . . . . . . .
        . . . . . O . . . . .
        O X . X . . O . . . .
        . . O . O . . . . . .
        . . . . . X . . . . .
        . . . . O . . X X X O
        . . . . . X . . . . .
        . . . . . O . . . . .)",
                          "c3");
    EXPECT_EQ(short_win_for_black(board), "h8");

    // Now Black must first block a four at e1, which makes a four of its own.
    for (const Point point : points("a1 b1 c1 d1")) {
        board.place(point, Color::white);
    }
    for (const Point point : points("e2 e3 e4")) {
        board.place(point, Color::black);
    }
    EXPECT_EQ(short_win_for_black(board), "e1");
}

TEST(ShortWins, KeepToAnyBudgetAndClaimNothingUnproven) {
    edition1::Position position(game_after("h8 a1 i8 a15 j9 o1 j10 o15"));
    const Key key = position.key();
    const ShortWin whole = find_short_win(position, short_win_nodes);
    ASSERT_NE(whole.move, no_cell);

    for (std::uint64_t budget = 0; budget <= whole.nodes; ++budget) {
        const ShortWin part = find_short_win(position, budget);
        ASSERT_EQ(part.nodes, budget);
        ASSERT_EQ(part.move, budget == whole.nodes ? whole.move : no_cell);
        ASSERT_EQ(position.key(), key);
    }
}

TEST(ShortWins, EndAtOnceWhenStopped) {
    edition1::Position position(game_after(tangle));
    ASSERT_GT(find_short_win(position, short_win_nodes).nodes, 20'000);
    EXPECT_LT(find_short_win(position, short_win_nodes, [] { return true; }).nodes, 1000);
}

TEST(Expert, AsksWhetherToStopWhileItLooksForShortWins) {
    int polls = 0;
    const auto action =
        act({.level = Level::expert}, game_after(tangle), [&] { return ++polls > 20; });

    ASSERT_FALSE(action);
    EXPECT_EQ(action.error(), NoAction::stopped);
}

TEST(Expert, BlocksEveryFourThatItCannotAnswerWithFive) {
    Random random(8);
    int fours = 0;

    for (std::uint32_t round = 0; round < 300; ++round) {
        Game game =
            crowded_game(variant_of(ranked_rules[round % 3]), random.between(20, 70), random);
        const Position position(game);
        const Cell block = position.find(position.opponent(), Threat::five);
        const bool has_five = position.count(position.mover(), Threat::five) > 0;
        if (has_five || !position.is_legal(block)) continue;

        ++fours;
        ASSERT_TRUE(act_in(game, {.level = Level::expert, .seed = round}));
        EXPECT_EQ(position.threat(cell_of(game.moves().back()), position.opponent()), Threat::five)
            << to_string(game.moves());
    }
    EXPECT_GT(fours, 10);
}

}  // namespace
}  // namespace sebaris::ai
