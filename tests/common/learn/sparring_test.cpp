// Playing on against the computer from any position.
#include "sebaris/learn/sparring.hpp"

#include <gtest/gtest.h>

#include "sebaris/testing/boards.hpp"

namespace sebaris::learn {
namespace {

TEST(Sparring, ARankedLevelPlaysAsItWouldInTheGame) {
    const Game game = testing::game_after("h8 i9 j8 g8 i7");
    for (const Level level : {Level::easy, Level::normal, Level::expert}) {
        const ai::Computer computer{.level = level, .seed = 7};
        EXPECT_EQ(sparring_move(Position::of(game), computer),
                  std::get<Move>(*ai::act(computer, game)));
    }
}

TEST(Sparring, StonesThatWereSetUpMakeAGameIfTheColoursCouldTakeTurns) {
    Position position{.board = testing::diagram("X O X", "g8"), .mover = Color::white};
    position = after(position, testing::point("a1"));
    EXPECT_EQ(game_reaching(position)->moves(), testing::moves("g8 h8 i8 a1"));

    EXPECT_FALSE(game_reaching(after(position, Move::pass())));
}

TEST(Sparring, MasterPlaysWhereNoGameCouldLead) {
    const Position position{.board = testing::diagram("O X X X X", "a8"), .mover = Color::white};
    EXPECT_EQ(sparring_move(position, {.level = Level::easy}), testing::point("f8"));
}

TEST(Sparring, ThereIsNoMoveAfterAFive) {
    const Position position{.board = testing::diagram("X X X X X", "a8"), .mover = Color::white};
    EXPECT_EQ(sparring_move(position, {}), std::nullopt);
}

}  // namespace
}  // namespace sebaris::learn
