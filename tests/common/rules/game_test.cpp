#include <gtest/gtest.h>

#include "sebaris/testing/boards.hpp"

namespace sebaris::testing {
namespace {

constexpr Variant standard{.rule = Rule::standard};
constexpr Variant renju{.rule = Rule::renju};
constexpr Variant swap2{.opening = Opening::swap2};
constexpr Variant smallest{.size = *BoardSize::of(5)};

TEST(BoardSize, RunsFromFiveToTwentyTwo) {
    EXPECT_EQ(BoardSize().lines(), 15);
    EXPECT_FALSE(BoardSize::of(4));
    EXPECT_FALSE(BoardSize::of(23));
    EXPECT_TRUE(Game({.size = *BoardSize::of(22)}).play(point("v22")));
}

TEST(Freestyle, BlackStartsAnywhereAndColoursAlternate) {
    const Game game = game_after("a1 o15");

    EXPECT_EQ(game.board().at(point("a1")), Color::black);
    EXPECT_EQ(game.board().at(point("o15")), Color::white);
    EXPECT_EQ(game.next_stone(), Color::black);
}

TEST(Freestyle, ARefusedMoveChangesNothing) {
    Game game = game_after("h8");

    EXPECT_EQ(game.play(point("h8")).error(), Illegal::occupied);
    EXPECT_EQ(game.play(point("p8")).error(), Illegal::off_board);
    EXPECT_EQ(game.play(Move::pass()).error(), Illegal::pass_not_allowed);
    EXPECT_EQ(game.choose(Choice::black).error(), Illegal::choice_not_allowed);
    EXPECT_EQ(game, game_after("h8"));
}

TEST(Freestyle, FiveEndsTheGameAndUndoResumesIt) {
    Game game = game_after("k15 a1 l14 a2 m13 a3 n12 a4 o11");

    EXPECT_EQ(game.outcome(), (Outcome{Finish::five, Color::black, points("k15 l14 m13 n12 o11")}));
    EXPECT_EQ(game.play(point("a5")).error(), Illegal::game_over);

    EXPECT_TRUE(game.undo());
    EXPECT_EQ(game, game_after("k15 a1 l14 a2 m13 a3 n12 a4"));
}

TEST(Freestyle, OneStoneThatMakesTwoLinesListsBoth) {
    const Board board = diagram(R"(
        . . X . . .
        . . X . . .
        X X . X X X
        . . X . . .
        . . X . . .)");

    EXPECT_EQ(winning_line(board, point("c3"), Color::black, Rule::freestyle),
              points("a3 b3 c1 c2 c3 c4 c5 d3 e3 f3"));
    EXPECT_EQ(winning_line(board, point("c3"), Color::black, Rule::standard),
              points("c1 c2 c3 c4 c5"));
}

TEST(Freestyle, AFullBoardWithNoFiveIsADraw) {
    const Game game = game_after(
        "a1 c1 b1 d1 e1 a2 c2 b2 d2 e2 a3 c3 b3 d3 e3 a4 c4 b4 d4 e4 a5 c5 b5 d5 e5", smallest);

    EXPECT_EQ(game.outcome(), Outcome{Finish::full_board});
}

TEST(Freestyle, AFiveOnTheLastStoneWins) {
    const Game game = game_after(
        "a1 c1 b1 d1 e1 a2 c2 b2 d2 e2 a3 c3 b3 d3 a5 a4 b5 b4 c5 e4 d5 e3 c4 d4 e5", smallest);

    EXPECT_TRUE(game.board().is_full());
    EXPECT_EQ(game.outcome(), (Outcome{Finish::five, Color::black, points("a5 b5 c5 d5 e5")}));
}

TEST(Standard, SixInARowIsLegalButWinsNothing) {
    const char* sixes = "a1 a3 b1 b3 c1 c3 e1 e3 f1 f3 d1";

    EXPECT_EQ(game_after(sixes).outcome()->line.size(), 6U);

    Game game = game_after(sixes, standard);
    EXPECT_TRUE(game.play(point("d3")));
    EXPECT_FALSE(game.outcome());
}

TEST(Renju, AForbiddenPointIsShownAndRefusedToBlackAlone) {
    Game game = game_after("a1 a3 b1 b3 c1 c3 e1 e3 f1 f3", renju);

    EXPECT_EQ(game.forbidden_points(), points("d1"));
    EXPECT_EQ(game.play(point("d1")).error(), Illegal::forbidden_point);

    EXPECT_TRUE(game.play(Move::pass()));
    EXPECT_TRUE(game.forbidden_points().empty());
    EXPECT_TRUE(game.play(point("d3")));
    EXPECT_EQ(game.outcome()->winner, Color::white);
}

TEST(Renju, TwoPassesInARowDraw) {
    EXPECT_FALSE(game_after("h8 pass i9 pass", renju).outcome());
    EXPECT_EQ(game_after("h8 pass pass", renju).outcome(), Outcome{Finish::passes});
}

TEST(Swap2, TheOpenerPlacesThreeAndTheOtherMustChoose) {
    Game game = game_after("h8", swap2);
    EXPECT_EQ(game.phase(), Phase::place_three);
    EXPECT_EQ(game.seat_to_act(), Seat::first);
    EXPECT_EQ(game.next_stone(), Color::white);

    game = game_after("h8 i9 j10", swap2);
    EXPECT_EQ(game.phase(), Phase::choose);
    EXPECT_EQ(game.seat_to_act(), Seat::second);
    EXPECT_EQ(game.play(point("a1")).error(), Illegal::must_choose);
}

TEST(Swap2, WhiteMovesNextWhoeverThatIs) {
    struct Case {
        const char* moves;
        std::vector<Choice> choices;
        Seat white;
    };
    for (const auto& [played, choices, white] :
         std::vector<Case>{{"h8 i9 j10", {Choice::white}, Seat::second},
                           {"h8 i9 j10", {Choice::black}, Seat::first},
                           {"h8 i9 j10 a1 a2", {Choice::place_two, Choice::white}, Seat::first},
                           {"h8 i9 j10 a1 a2", {Choice::place_two, Choice::black}, Seat::second}}) {
        const Game game = *Game::replay(swap2, moves(played), choices);

        EXPECT_EQ(game.phase(), Phase::play);
        EXPECT_EQ(game.seat_of(Color::white), white);
        EXPECT_EQ(game.seat_to_act(), white);
    }
}

TEST(Swap2, TwoMoreStonesHandTheChoiceBackOnce) {
    Game game = *Game::replay(swap2, moves("h8 i9 j10 a1"), std::vector{Choice::place_two});
    EXPECT_EQ(game.phase(), Phase::place_two);
    EXPECT_EQ(game.seat_to_act(), Seat::second);

    EXPECT_TRUE(game.play(point("a2")));
    EXPECT_EQ(game.phase(), Phase::choose_again);
    EXPECT_EQ(game.seat_to_act(), Seat::first);
    EXPECT_EQ(game.choose(Choice::place_two).error(), Illegal::choice_not_allowed);
}

TEST(Replay, NamesTheFirstIllegalMove) {
    EXPECT_EQ(Game::replay({}, moves("h8 i9 h8 p1")).error(),
              (IllegalMove{2, point("h8"), Illegal::occupied}));
}

}  // namespace
}  // namespace sebaris::testing
