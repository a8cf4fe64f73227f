#include "sebaris/ai/ladder.hpp"

#include <algorithm>
#include <string>

#include <gmock/gmock.h>

#include "sebaris/rules/notation.hpp"
#include "sebaris/testing/boards.hpp"

#include "random_games.hpp"

namespace sebaris::ai {
namespace {

using sebaris::testing::game_after;

/// Of 200 seeds, those on which the rung plays none of `answers`.
int oversights(int rung, std::string_view moves, std::string_view answers) {
    const Game game = game_after(moves);
    const std::vector<Move> right = testing::moves(answers);

    int count = 0;
    for (std::uint32_t seed = 0; seed < 200; ++seed) {
        const Move move = std::get<Move>(*act_on_rung(rung, seed, game));
        count += static_cast<int>(std::ranges::count(right, move) == 0);
    }
    return count;
}

Game between_rungs(Variant variant, int first, int second, std::uint32_t seed) {
    Game game(variant);
    while (!game.outcome()) {
        const int rung = game.seat_to_act() == Seat::first ? first : second;
        if (!game.act(*act_on_rung(rung, seed, game))) break;
    }
    return game;
}

TEST(Ladder, RisesPastExpertWithRungsBetweenTheLevels) {
    EXPECT_TRUE(std::ranges::is_sorted(rung_ratings));
    EXPECT_GE(rungs_below(Level::expert) - rungs_below(Level::normal), 4);
    EXPECT_LT(rungs_below(Level::expert), rung_count);
}

TEST(Ladder, EveryRungFinishesLegalGamesUnderEveryVariant) {
    for (int rung = 1; rung <= rung_count; ++rung) {
        for (const Rule rule : ranked_rules) {
            const Opening opening = rung % 3 == 0 ? Opening::swap2 : Opening::free;
            const Variant variant = variant_of(rule, rung % 4 == 0 ? 6 : 15, opening);
            EXPECT_TRUE(between_rungs(variant, rung, 1 + (rung % 5), rung).outcome()) << rung;
        }
    }
}

TEST(Ladder, EveryRungTakesItsFive) {
    for (int rung = 1; rung <= rung_count; ++rung) {
        EXPECT_EQ(oversights(rung, "a1 a3 b1 b3 c1 c3 d1 d3", "e1"), 0) << rung;
    }
}

TEST(Ladder, ASplitOrDistantThreeIsOverlookedMoreOften) {
    const int plain = oversights(4, "h8 c3 i8 d4 j8", "g8 k8");

    EXPECT_GT(plain, 0);
    EXPECT_GT(oversights(4, "h8 c3 i8 d4 k8", "g8 j8 l8"), plain);
    EXPECT_GT(oversights(4, "h8 c3 i8 d4 j8 a15 o1", "g8 k8"), plain);
    EXPECT_EQ(oversights(rung_count, "h8 c3 i8 d4 k8", "g8 j8 l8"), 0);
}

TEST(Ladder, EvenTheWeakestRungPlaysNearTheStones) {
    for (std::uint32_t seed = 0; seed < 20; ++seed) {
        const std::vector<Move> moves = between_rungs({}, 1, 1, seed).moves();
        for (auto move = moves.begin() + 1; move != moves.end(); ++move) {
            const auto is_near = [&](Move other) {
                return distance(cell_of(*move), cell_of(other)) <= 2;
            };
            EXPECT_TRUE(std::any_of(moves.begin(), move, is_near)) << to_string(moves);
        }
    }
}

TEST(Ladder, PlayDependsOnlyOnTheSeedAndTheGame) {
    for (const int rung : {2, 9, 11}) {
        const Game game = between_rungs({}, rung, rung, 7);
        EXPECT_EQ(between_rungs({}, rung, rung, 7), game);
        EXPECT_NE(between_rungs({}, rung, rung, 8), game);
    }
}

TEST(Ladder, SaysWhyItCannotAct) {
    EXPECT_EQ(act_on_rung(0, 1, Game()).error(), NoAction::unknown_edition);
    EXPECT_EQ(act_on_rung(rung_count + 1, 1, Game()).error(), NoAction::unknown_edition);
    EXPECT_EQ(act_on_rung(1, 1, game_after("a1 a3 b1 b3 c1 c3 d1 d3 e1")).error(),
              NoAction::game_over);
    EXPECT_EQ(act_on_rung(1, 1, Game(), [] { return true; }).error(), NoAction::stopped);
}

}  // namespace
}  // namespace sebaris::ai
