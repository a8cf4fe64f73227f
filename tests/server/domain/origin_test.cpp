// Games whose result is owed to a tournament.
#include <gtest/gtest.h>

#include "played_match.hpp"

namespace sebaris::domain {
namespace {

PlayedMatch tournament_game(Terms terms = one_plus_two) {
    return PlayedMatch(Created{.terms = terms,
                               .players = {opener, second},
                               .regulations = current_regulations,
                               .origin = {Origin::Kind::tournament, "cup"}});
}

TEST(BindingGame, IsForfeitedByAPlayerWhoNeverActs) {
    PlayedMatch match = tournament_game();
    match.play("h8");
    match.wait(30s);

    ASSERT_TRUE(match.referee());
    EXPECT_EQ(match->end, (Ended{.reason = EndReason::no_show, .winner = Seat::first}));
    EXPECT_FALSE(match->under_way);
}

TEST(BindingGame, IsLostOnTimeByAnOpenerWhoCameAndStopped) {
    PlayedMatch match = tournament_game({.opening = Opening::swap2, .clock = one_plus_two.clock});
    match.play("h8 h9");
    match.wait(30s);

    ASSERT_TRUE(match.referee());
    EXPECT_EQ(match->end, (Ended{.reason = EndReason::timeout, .winner = Seat::second}));
}

TEST(BindingGame, GivesTheWholeTimeToShowUpAgainAfterAnOutage) {
    PlayedMatch match = tournament_game();
    match.wait(29s);
    match.restart_server();

    match.wait(Waits().return_grace + 9s);
    EXPECT_FALSE(match.referee());
    match.wait(1s);
    EXPECT_TRUE(match.referee());
}

TEST(BindingGame, CannotBeClaimedBeforeTheOpponentHasHadThatTime) {
    PlayedMatch match = tournament_game();
    const Claim long_gone{.opponent_away_since = Instant()};
    EXPECT_EQ(match.send(second, long_gone), Refusal::too_early_to_claim);

    match.play("h8 h9");
    EXPECT_EQ(match.send(second, long_gone), ok);
}

}  // namespace
}  // namespace sebaris::domain
