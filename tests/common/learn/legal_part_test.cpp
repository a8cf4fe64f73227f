// What is reviewed of a record that does not tell all, or breaks its rule.
#include "sebaris/learn/legal_part.hpp"

#include <gtest/gtest.h>

#include "sebaris/rules/notation.hpp"

namespace sebaris::learn {
namespace {

/// The plies of the opening, and all the plies.
std::pair<int, int> plies_of(Opening opening, std::string_view moves) {
    const Game game = legal_part({Rule::renju, opening}, *parse_moves(moves), {});
    return {game.opening_plies(), game.ply()};
}

TEST(LegalPart, HasItsOpeningThoughNoDecisionWasTold) {
    EXPECT_EQ(plies_of(Opening::swap2, "h8 h9 i8 g8 g9 f7"), std::pair(3, 6));
    EXPECT_EQ(plies_of(Opening::taraguchi10, "h8 h9 i8 g8 g9 f7"), std::pair(5, 6));
    EXPECT_EQ(plies_of(Opening::soosyrv8, "h8 h9 i8 a1 g9 f7"), std::pair(5, 6));
}

TEST(LegalPart, HasNoOpeningThatTheMovesDoNotFit) {
    EXPECT_EQ(plies_of(Opening::soosyrv8, "a1 h9 i8 g8 g9 f7"), std::pair(0, 6));
}

TEST(LegalPart, EndsBeforeAFoul) {
    EXPECT_EQ(plies_of(Opening::free, "f8 a1 g8 a3 h6 a5 h7 a7 h8 a9"), std::pair(0, 8));
}

}  // namespace
}  // namespace sebaris::learn
