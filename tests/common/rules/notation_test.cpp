#include "sebaris/rules/notation.hpp"

#include <gtest/gtest.h>

#include "sebaris/testing/boards.hpp"

namespace sebaris::testing {
namespace {

using Kind = NotationError::Kind;

TEST(Notation, ColumnsRunFromTheLeftAndRowsFromTheBottom) {
    EXPECT_EQ(point("a1"), Point::at(0, 0));
    EXPECT_EQ(point("i9"), Point::at(8, 8));
    EXPECT_EQ(point("v22"), Point::at(21, 21));
    EXPECT_EQ(to_string(Point::centre({})), "h8");
}

TEST(Notation, APointTakesEitherCaseAndStraySpaces) {
    for (const char* text : {"h8", "H8", " h8 ", "h 8", "\th8\r\n"}) {
        EXPECT_EQ(Point::parse(text), Point::centre({})) << text;
    }
    EXPECT_EQ(*parse_move(" PASS"), Move::pass());
}

TEST(Notation, APointOffEveryBoardIsToldFromNonsense) {
    for (const char* text : {"w1", "z9", "a0", "a23", "h99999999999999999999"}) {
        EXPECT_EQ(parse_move(text).error().kind, Kind::off_board) << text;
    }
    for (const char* text : {"", " ", "h", "8", "8h", "h-1", "h8i9", "h8x", "passes", "é8"}) {
        EXPECT_EQ(parse_move(text).error().kind, Kind::not_a_move) << text;
    }
}

TEST(Notation, AGameMayHaveSpacesCommasAndMoveNumbers) {
    for (const char* text : {"h8i9j10", "H8 I9 J10", "h8,i9, j10", "1. h8 i9 2. j10",
                             "1.h8 2.i9 3.j10", "1) h8 2) i9\n3) j10\n", "1 h8 i9 2 j10"}) {
        EXPECT_EQ(to_string(moves(text)), "h8i9j10") << text;
    }
    EXPECT_TRUE(moves("").empty());
}

TEST(Notation, APassIsToldFromColumnP) {
    EXPECT_EQ(to_string(moves("p5passp16"), " "), "p5 pass p16");
}

TEST(Notation, ABadMoveIsNamedWithItsPlace) {
    EXPECT_EQ(parse_moves("h8 i9 oops j10").error(), (NotationError{Kind::not_a_move, "oops", 2}));
    EXPECT_EQ(parse_moves("h8z9").error(), (NotationError{Kind::off_board, "z9", 1}));
    EXPECT_EQ(parse_moves("h1 0").error(), (NotationError{Kind::not_a_move, "0", 1}));
}

TEST(Notation, ANumberThatDoesNotFitIsNotTakenForAMoveNumber) {
    EXPECT_EQ(parse_moves("h8 i9 10 k11").error(), (NotationError{Kind::not_a_move, "10", 2}));
    EXPECT_EQ(parse_moves("h8 i9 j1 0 k11").error(), (NotationError{Kind::not_a_move, "0", 3}));
    EXPECT_EQ(parse_moves("1. h8 i9 2. j10 3. a1").error(),
              (NotationError{Kind::not_a_move, "3.", 3}));

    EXPECT_EQ(to_string(moves("7. h8 7... i9 8. j10")), "h8i9j10");
}

TEST(Notation, AQuoteIsCutBetweenCharacters) {
    EXPECT_EQ(parse_move("五五五五五五五五").error().text, "五五五五五");
}

TEST(Names, GoBothWays) {
    EXPECT_EQ(name_of(Phase::choose_again), "choose_again");
    EXPECT_EQ(from_name<Rule>("renju"), Rule::renju);
    EXPECT_EQ(from_name<Rule>("Renju"), std::nullopt);
    EXPECT_EQ(listed(names_of(Color{})), "black, white");
}

}  // namespace
}  // namespace sebaris::testing
