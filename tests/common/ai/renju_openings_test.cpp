// How the computer plays Taraguchi-10 and Soosyrv-8.
#include <set>

#include <gmock/gmock.h>

#include "sebaris/ai/ladder.hpp"
#include "sebaris/rules/named_openings.hpp"
#include "sebaris/rules/notation.hpp"

#include "random_games.hpp"

namespace sebaris::ai {
namespace {

constexpr std::array renju_openings{Opening::taraguchi10, Opening::soosyrv8};

Game opened(Opening opening, std::string_view moves, std::string_view decisions) {
    return *Game::restore({Rule::renju, opening}, *parse_moves(moves), *parse_decisions(decisions));
}

std::string experts_action(const Game& game) {
    return to_string(*next_action({.level = Level::expert}, game));
}

TEST(RenjuOpenings, EveryLevelAndRungGetsThroughThemOnAnyBoard) {
    for (const Opening opening : renju_openings) {
        for (int rung = 1; rung <= rung_count; ++rung) {
            const Computer level{.level = ranked_levels[rung % 2], .seed = 5};
            Game game(variant_of(Rule::renju, 4 + rung, opening));
            while (game.ply() < 8) {
                const auto action = game.seat_to_act() == Seat::first
                                        ? act_on_rung(rung, rung, game)
                                        : next_action(level, game);
                ASSERT_TRUE(action && game.act(*action)) << to_string(game.moves());
            }
        }
    }
}

TEST(RenjuOpenings, AfterThemALevelPlaysAsInAFreeGame) {
    const Game game = opened(Opening::soosyrv8, "h8 h9 h6 i9 g9 i8", "black,white,1,g9");
    const Game free = *Game::replay({Rule::renju}, game.moves());

    for (const Level level : ranked_levels) {
        EXPECT_EQ(next_action({.level = level}, game), next_action({.level = level}, free));
    }
}

TEST(RenjuOpenings, TheSeedVariesTheFirstThreeStones) {
    std::set<std::string_view> names;
    for (std::uint32_t seed = 0; seed < 30; ++seed) {
        Game game(variant_of(Rule::renju, 15, Opening::soosyrv8));
        while (game.ply() < 3)
            ASSERT_TRUE(act_in(game, {.level = Level::easy, .seed = seed}));
        names.insert(named_opening_of(game.moves()).value().name);
    }
    EXPECT_GE(names.size(), 12U);
}

TEST(RenjuOpenings, AWastedFourthStoneIsPunished) {
    EXPECT_EQ(experts_action(opened(Opening::soosyrv8, "h8 h9 i9 a1", "white,2")), "black");
    EXPECT_EQ(experts_action(opened(Opening::soosyrv8, "h8 h9 i9 a1", "white")), "8");

    const Game far_fourth = opened(Opening::taraguchi10, "h8 h9 i9 e5", "white,black,white");
    EXPECT_TRUE(
        std::holds_alternative<Proposal>(*next_action({.level = Level::expert}, far_fourth)));
}

TEST(RenjuOpenings, AWastedFifthStoneIsPickedOrSwappedAwayFrom) {
    EXPECT_EQ(experts_action(opened(Opening::soosyrv8, "h8 h9 i9 g7", "white,black,3,i8a15i7")),
              "a15");
    EXPECT_EQ(
        experts_action(opened(Opening::taraguchi10, "h8 h9 f6 i8 l12", "white,black,white,black")),
        "white");
}

TEST(RenjuOpenings, ActHasNoWordForADeclaration) {
    EXPECT_EQ(act({}, opened(Opening::soosyrv8, "h8 h9 i9 g7", "white")).error(),
              NoAction::unknown_variant);
}

}  // namespace
}  // namespace sebaris::ai
