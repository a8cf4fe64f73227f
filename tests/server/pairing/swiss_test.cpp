#include "sebaris/pairing/swiss.hpp"

#include <gtest/gtest.h>

#include "notation.hpp"

namespace sebaris::pairing {
namespace {

History swiss(std::size_t players, std::initializer_list<const char*> rounds = {}) {
    return history_of(Format::swiss, players, rounds);
}

std::string next_round(const History& history, const std::vector<Player>& given_byes = {}) {
    const auto round = pair_swiss(history, given_byes);
    return round ? text_of(*round) : "none";
}

TEST(Swiss, OpensWithTheTopHalfAgainstTheBottomHalf) {
    EXPECT_EQ(next_round(swiss(8)), "ae fb cg hd");
}

TEST(Swiss, SeedsByRating) {
    History history = swiss(4);
    history.entrants = {{1200}, {1900}, {1500}, {2100}};
    EXPECT_EQ(next_round(history), "dc ab");
}

TEST(Swiss, PairsEqualScoresAndAlternatesTheFirstMove) {
    EXPECT_EQ(next_round(swiss(8, {"a>e f<b c>g h<d"})), "da bc eh gf");
}

TEST(Swiss, GivesTheByeToTheLowestScoreThatHasHadNone) {
    EXPECT_EQ(next_round(swiss(5)), "ac db e");
    EXPECT_EQ(next_round(swiss(3, {"a>b c"})), "ca b");
    EXPECT_EQ(next_round(swiss(3, {"a>b c", "c<a b"})), "bc a");
}

TEST(Swiss, PrefersNotToGiveTheByeToOneWhoHasMissedAGame) {
    EXPECT_TRUE(next_round(swiss(5, {"a>c d<b"})).ends_with(" d"));
}

TEST(Swiss, ListsEachPairTwiceInADoubleRound) {
    History history = swiss(5);
    history.is_double = true;
    EXPECT_EQ(next_round(history), "ac ca db bd e");
}

TEST(Swiss, TakesInALateEntrantAndLeavesOutOneWhoWithdrew) {
    History history = swiss(4, {"a>c d<b"});
    history.entrants[player('c')].is_active = false;
    history.entrants.emplace_back();
    EXPECT_EQ(next_round(history), "ba ed");
}

TEST(Swiss, GivesTheOrganisersByes) {
    EXPECT_EQ(next_round(swiss(5), {player('a')}), "bd ec a!");
    EXPECT_EQ(next_round(swiss(4), {player('a'), player('a')}), "bc a! d");
}

TEST(Swiss, DropsAnOrganisersByeThatIsASecondOneOrLeavesNoRound) {
    const History history = swiss(3, {"a>b c!"});
    EXPECT_TRUE(has_had_bye(history, player('c')));
    EXPECT_FALSE(has_had_bye(history, player('b')));

    EXPECT_EQ(next_round(history, {player('c')}), "ca b");
    EXPECT_EQ(next_round(history, {player('a'), player('b')}), "ca b!");
}

TEST(Swiss, KeepsTheOrganisersByeOfOneWhoIsPaused) {
    History history = swiss(3);
    history.entrants[player('a')].is_active = false;
    EXPECT_EQ(next_round(history, {player('a'), player('b')}), "bc a!");
}

TEST(Swiss, SaysWhyNoRoundIsLeft) {
    EXPECT_EQ(pair_swiss(swiss(0)).error(), Impasse::too_few_players);
    EXPECT_EQ(pair_swiss(swiss(1)).error(), Impasse::too_few_players);
    EXPECT_EQ(pair_swiss(swiss(2, {"a>b"})).error(), Impasse::repeat);
    EXPECT_EQ(pair_swiss(swiss(2, {"a+b"})).error(), Impasse::repeat);
    EXPECT_EQ(pair_swiss(swiss(3, {"a! b! c!"})).error(), Impasse::second_bye);

    // Only a and b, and c and d, have yet to meet, and a and b have both had the first move twice.
    EXPECT_EQ(pair_swiss(swiss(4, {"a>c b>d", "a>d b>c"})).error(), Impasse::first_move);
}

TEST(Swiss, DoesNotCountAForfeitAsAFirstMove) {
    EXPECT_EQ(next_round(swiss(4, {"a>c b+d", "a>d b>c"})), "ba cd");
}

}  // namespace
}  // namespace sebaris::pairing
