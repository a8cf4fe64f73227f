// In each drawing, the point in question is h8.
#include <gtest/gtest.h>

#include "sebaris/testing/boards.hpp"

namespace sebaris::testing {
namespace {

std::optional<Foul> foul_in(std::string_view drawing, std::string_view corner) {
    return renju_foul(diagram(drawing, corner), point("h8"));
}

TEST(Foul, SixIsAnOverline) {
    EXPECT_EQ(foul_in("X X X * X X", "e8"), Foul::overline);
}

TEST(Foul, TwoFoursMayLieOnOneLine) {
    EXPECT_EQ(foul_in("X . X * X . X", "e8"), Foul::double_four);
    EXPECT_EQ(foul_in("X X . * X . X X", "e8"), Foul::double_four);
    EXPECT_EQ(foul_in("X X X . * . X X X", "d8"), Foul::double_four);
}

TEST(Foul, AStraightFourIsOneFour) {
    EXPECT_EQ(foul_in(". X X * X .", "e8"), std::nullopt);
}

TEST(Foul, TwoOpenThreesAreForbiddenSplitOrNot) {
    EXPECT_EQ(foul_in(R"(
        X . . .
        X . . .
        * . X X)",
                      "h8"),
              Foul::double_three);
}

TEST(Foul, AFourAndAThreeAreAllowed) {
    EXPECT_EQ(foul_in(R"(
        X . . .
        X . . .
        * X X X)",
                      "h8"),
              std::nullopt);
}

TEST(Foul, AThreeWithNoRoomForAStraightFourDoesNotCount) {
    EXPECT_EQ(foul_in(R"(
        . . X . . . .
        . . X . . . .
        O . * X X . O)",
                      "f8"),
              std::nullopt);
}

TEST(Foul, AThreeWhoseFourWouldLeadToSixDoesNotCount) {
    EXPECT_EQ(foul_in(R"(
        . . . X . . . . .
        . . . X . . . . .
        X . . * X X . . X)",
                      "e8"),
              std::nullopt);
}

TEST(Foul, AThreeThatNeedsAForbiddenPointDoesNotCount) {
    // The row's three can become a straight four only at i8, which makes six in its column.
    Board board = diagram(R"(
        . X . .
        X X . .
        X X . .
        * . X X
        . X . .
        . X . .)",
                          "h6");
    board.place(point("g7"), Color::white);
    board.place(point("g9"), Color::white);
    EXPECT_EQ(renju_foul(board, point("h8")), std::nullopt);

    board.remove(point("i11"));
    board.remove(point("i10"));
    board.remove(point("i9"));
    board.remove(point("i7"));
    board.remove(point("i6"));
    EXPECT_EQ(renju_foul(board, point("h8")), Foul::double_three);
}

TEST(Foul, ExactlyFiveExcusesEverything) {
    const Board board = diagram(R"(
        . . X . . .
        . . X . . .
        X X * X X X
        . . X . . .
        . . X . . .)",
                                "f6");

    EXPECT_EQ(renju_foul(board, point("h8")), std::nullopt);
    EXPECT_EQ(winning_line(board, point("h8"), Color::black, Rule::renju),
              points("h6 h7 h8 h9 h10"));
}

}  // namespace
}  // namespace sebaris::testing
