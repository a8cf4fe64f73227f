#include "sebaris/learn/fair_play.hpp"

#include <gtest/gtest.h>

#include "sebaris/testing/boards.hpp"

namespace sebaris::learn {
namespace {

bool helps(std::string_view studied, std::string_view live) {
    const Game game = testing::game_after(live);
    return would_help_with(game.moves(), testing::game_after(studied).board());
}

TEST(FairPlay, KnowsAPositionWhateverTheOrderOfItsMoves) {
    const std::string_view live = "h8 a1 i9 a3 j7 a5 k3 a7";
    EXPECT_TRUE(helps("k3 a7 j7 a5 i9 a3 h8 a1", live));
    EXPECT_TRUE(helps("k3 a7 j7 a5 i9 a3", live));
    EXPECT_TRUE(helps("k3 a7 j7 a5 i9 a3 o1 o3 h8 a1", live));
    EXPECT_TRUE(helps("h8 a1 i9 a3 j7 a5 k3 o15", live));
    EXPECT_TRUE(helps("i9 a1 h8", "h8 a1 i9"));
}

TEST(FairPlay, KnowsAPositionThatIsTurnedOrMirrored) {
    const std::string_view live = "h8 a1 i9 a3 j7 a5 k3 a7";
    EXPECT_TRUE(helps("h8 o1 g9 o3 f7 o5 e3 o7", live));
    EXPECT_TRUE(helps("h8 a1 i9 c1 g10 e1 c11 g1", live));
}

TEST(FairPlay, CoversTheStonesThatAnOpeningsDecisionWeighs) {
    EXPECT_TRUE(helps("d4 f5 e7 g7 h3", "d4 f5 e7"));
    EXPECT_TRUE(helps("h8 h9 j10 g7 i9", "h8 h9 j10 g7"));
    EXPECT_FALSE(helps("d4 f5 e7 g7 h3 a1", "d4 f5 e7"));
    EXPECT_FALSE(helps("h8 h9 j10", "h8 h9"));
}

TEST(FairPlay, LeavesOtherGamesAndSharedOpeningsAlone) {
    const std::string_view live = "h8 a1 i9 a3 j7 a5 k3 a7";
    EXPECT_FALSE(helps("a1 h8 a3 i9 a5 j7 a7 k3", live));
    EXPECT_FALSE(helps("h8 a1 i9 a3 j7 a5 o1 o3", live));
    EXPECT_FALSE(helps("h8 a1 i9 a3", live));
    EXPECT_FALSE(helps(live, "h8 a1"));
    EXPECT_FALSE(helps("", ""));
}

}  // namespace
}  // namespace sebaris::learn
