// Taraguchi-10 and Soosyrv-8, the symmetry of their proposals, and the names of the openings.
#include <set>

#include <gtest/gtest.h>

#include "sebaris/rules/named_openings.hpp"
#include "sebaris/rules/notation.hpp"
#include "sebaris/rules/symmetry.hpp"
#include "sebaris/testing/boards.hpp"

namespace sebaris::testing {
namespace {

constexpr std::string_view ten_points = "a1 a2 a3 a4 a5 a6 a7 b1 b2 g8";

Result<Game, IllegalMove> opened(Opening opening, std::string_view moves,
                                 std::string_view decisions, BoardSize size = {}) {
    return Game::restore({Rule::renju, opening, size}, *parse_moves(moves),
                         parse_decisions(decisions).value());
}

Game taraguchi(std::string_view moves, std::string_view decisions = "") {
    return *opened(Opening::taraguchi10, moves, decisions);
}

Game soosyrv(std::string_view moves, std::string_view decisions = "") {
    return *opened(Opening::soosyrv8, moves, decisions);
}

/// `1 place h8, 2 swap white`: the seat, the phase and the action of each answer.
std::string story_of(const Game& game) {
    std::string story;
    for (const auto& [due, action] : game.history()) {
        if (!story.empty()) story += ", ";
        story += due.seat == Seat::first ? "1 " : "2 ";
        story += std::string(name_of(due.phase)) + " " + to_string(action);
    }
    return story;
}

std::size_t legal_stones(const Game& game) {
    return std::ranges::count_if(game.board().free_points(),
                                 [&](Point each) { return !game.objection_to(each); });
}

TEST(Taraguchi10, PlayersWhoKeepTheirColoursTakeTurns) {
    EXPECT_EQ(story_of(taraguchi("h8 h9 h7 h6 j8 a1", "white,black,white,black,white")),
              "1 place h8, 2 swap white, 2 place h9, 1 swap black, 1 place h7, 2 swap white, "
              "2 place h6, 1 swap_or_propose black, 1 place j8, 2 swap white, 2 play a1");
}

TEST(Taraguchi10, APlayerWhoAlwaysSwapsPlacesNoStone) {
    const Game game = taraguchi("h8 h9 h7 h6 j8 a1", "black,white,black,white,black");
    EXPECT_EQ(story_of(game),
              "1 place h8, 2 swap black, 1 place h9, 2 swap white, 1 place h7, 2 swap black, "
              "1 place h6, 2 swap_or_propose white, 1 place j8, 2 swap black, 1 play a1");
    EXPECT_EQ(game.color_of(Seat::first), Color::white);
}

TEST(Taraguchi10, EachStoneHasALargerSquare) {
    EXPECT_EQ(legal_stones(taraguchi("")), 1U);
    EXPECT_EQ(legal_stones(taraguchi("h8", "white")), 9U - 1);
    EXPECT_EQ(legal_stones(taraguchi("h8 h9", "white,black")), 25U - 2);
    EXPECT_EQ(legal_stones(taraguchi("h8 h9 h7", "white,black,white")), 49U - 3);
    EXPECT_EQ(legal_stones(taraguchi("h8 h9 h7 h6", "white,black,white,black")), 81U - 4);
    EXPECT_EQ(taraguchi("h8", "white").objection_to(point("j8")), Illegal::outside_square);
}

TEST(Taraguchi10, AfterTenProposalsWhitePicksAndPlaysWithNoSwap) {
    Game game = taraguchi("h8 h9 h7 h6", "white,black,white");
    EXPECT_EQ(game.objection_to(Proposal{points("a1 a2")}), Illegal::wrong_count);
    ASSERT_TRUE(game.propose({points(ten_points)}));

    EXPECT_EQ(game.phase(), Phase::pick);
    EXPECT_EQ(game.seat_to_act(), Seat::second);
    EXPECT_EQ(legal_stones(game), 10U);
    EXPECT_EQ(game.objection_to(point("i8")), Illegal::not_proposed);

    ASSERT_TRUE(game.play(point("a1")));
    EXPECT_EQ(game.board().at(point("a1")), Color::black);
    EXPECT_EQ(game.phase(), Phase::play);
    EXPECT_EQ(game.seat_to_act(), Seat::second);
}

TEST(Soosyrv8, PlayersWhoKeepTheirColours) {
    EXPECT_EQ(story_of(soosyrv("h8 h9 h7 a1 j8 b2", "white,black,2,j8g8")),
              "1 place h8, 1 place h9, 1 place h7, 2 swap white, 2 place a1, 2 declare 2, "
              "1 swap black, 1 propose j8g8, 2 pick j8, 2 play b2");
}

TEST(Soosyrv8, PlayersWhoSwapTwice) {
    EXPECT_EQ(story_of(soosyrv("h8 h9 h7 a1 j8 b2", "black,white,1,j8")),
              "1 place h8, 1 place h9, 1 place h7, 2 swap black, 1 place a1, 1 declare 1, "
              "2 swap white, 1 propose j8, 2 pick j8, 2 play b2");
}

TEST(Soosyrv8, OnlyTheFirstThreeStonesHaveASquare) {
    EXPECT_EQ(legal_stones(soosyrv("")), 1U);
    EXPECT_EQ(legal_stones(soosyrv("h8")), 9U - 1);
    EXPECT_EQ(legal_stones(soosyrv("h8 h9")), 25U - 2);
    EXPECT_EQ(legal_stones(soosyrv("h8 h9 h7", "white")), 225U - 3);
}

TEST(Soosyrv8, OneToEightMayBeDeclared) {
    const Game game = soosyrv("h8 h9 h7 h6", "white");
    for (int count = -1; count <= 9; ++count) {
        EXPECT_EQ(game.objection_to(Declaration{count}) == Illegal::wrong_count,
                  count < 1 || count > 8);
    }
}

TEST(Soosyrv8, NoMoreMayBeDeclaredThanTheBoardHasDifferentPoints) {
    const Game game = *opened(Opening::soosyrv8, "c3 c4 c2 c1", "white", *BoardSize::of(5));
    EXPECT_EQ(game.objection_to(Declaration{7}), std::nullopt);
    EXPECT_EQ(game.objection_to(Declaration{8}), Illegal::wrong_count);
}

TEST(Proposal, NamesWhatIsWrongWithItsPoints) {
    const Game game = soosyrv("h8 h9 h7 h6", "white,black,2");
    const auto objection = [&](std::string_view first, std::string_view second) {
        return game.objection_to(Proposal{{point(first), point(second)}});
    };

    EXPECT_EQ(objection("g8", "g9"), std::nullopt);
    EXPECT_EQ(objection("g8", "i7"), Illegal::symmetric_points);
    EXPECT_EQ(objection("g8", "g8"), Illegal::symmetric_points);
    EXPECT_EQ(objection("g8", "h6"), Illegal::occupied);
    EXPECT_EQ(objection("g8", "p1"), Illegal::off_board);
}

TEST(RenjuOpenings, NobodyPassesUntilTheSixthStoneIsDown) {
    Game game = soosyrv("h8 h9 h7 a1 j8", "white,black,1,j8");
    EXPECT_EQ(game.objection_to(Move::pass()), Illegal::pass_not_allowed);

    ASSERT_TRUE(game.play(point("b2")));
    EXPECT_EQ(game.objection_to(Move::pass()), std::nullopt);
}

TEST(RenjuOpenings, ADecisionThatNeverFellDueIsRefused) {
    for (const std::string_view decisions : {"white,black", "white,3", "white,g8"}) {
        EXPECT_EQ(opened(Opening::soosyrv8, "h8 h9 h7", decisions).error().reason,
                  Illegal::choice_not_allowed);
    }
    for (const std::string_view text : {"grey", "2,3", "g8,g9", "pass", "0", ",white"}) {
        EXPECT_EQ(parse_decisions(text), std::nullopt) << text;
    }
}

std::vector<Point> points_like(std::string_view moves, std::string_view at) {
    return Symmetry(Game::replay({}, *parse_moves(moves))->board()).points_like(point(at));
}

TEST(Symmetry, IsThatOfTheStonesAndNotOfTheBoard) {
    EXPECT_EQ(points_like("h8 h9 h7 h6", "g8"), points("g7 g8 i7 i8"));
    EXPECT_EQ(points_like("h8 h9 i9 i8", "g7"), points("g7 j10"));
    EXPECT_EQ(points_like("h8 h9 i9 i8", "g8"), points("g8 h7 i10 j9"));
    EXPECT_EQ(points_like("h8 h9 i8 g7", "g8"), points("g8"));
}

TEST(Symmetry, MayBeAHalfTurnAlone) {
    EXPECT_EQ(points_like("h8 i9 j8 i7", "h9"), points("h7 h9 j7 j9"));
    EXPECT_EQ(points_like("h8 h9 j8 j7", "g8"), points("g8 k8"));
}

TEST(Symmetry, KeepsTheColoursApart) {
    EXPECT_EQ(points_like("h8 h9 i8 i9", "g7"), points("g7 j7"));
}

TEST(Symmetry, LeavesOutWhatFallsOffTheBoard) {
    EXPECT_EQ(points_like("h8 h9 h7 h6", "g15"), points("g15 i15"));
    EXPECT_EQ(points_like("", "a1"), points("a1 a15 o1 o15"));
}

TEST(NamedOpenings, EveryLegalThreeStonesHaveOneOfTwentySixNames) {
    std::set<std::string_view> names;
    for (const Point second : Board().free_points()) {
        Game two = soosyrv("h8");
        if (!two.play(second)) continue;

        for (const Point third : Board().free_points()) {
            Game three = two;
            if (three.play(third)) names.insert(named_opening_of(three.moves()).value().name);
        }
    }
    EXPECT_EQ(names.size(), 26U);
    EXPECT_EQ(named_openings().size(), 26U);
}

TEST(NamedOpenings, AreFoundInAnyOrientationButOnlyAtTheCentre) {
    const auto name = [](std::string_view moves, int lines = 15) {
        const auto opening = named_opening_of(*parse_moves(moves), *BoardSize::of(lines));
        return opening ? std::string(opening->code) + " " + std::string(opening->name) : "";
    };

    EXPECT_EQ(name("h8 h9 i9"), "D4 Kagetsu");
    EXPECT_EQ(name("h8 g8 g7 a1"), "D4 Kagetsu");
    EXPECT_EQ(name("h8 g7 i7"), "I7 Hogetsu");
    EXPECT_EQ(name("j10 j11 k11", 19), "D4 Kagetsu");
    for (const std::string_view moves : {"h8 h9", "h7 h8 i8", "h8 h9 h11", "h8 pass h9"}) {
        EXPECT_EQ(name(moves), "") << moves;
    }
}

}  // namespace
}  // namespace sebaris::testing
