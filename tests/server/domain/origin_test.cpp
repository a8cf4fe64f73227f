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

TEST(BindingGame, RunsOnItsClocksOnceAnOpeningsFirstChoiceIsMade) {
    for (const auto& [opening, stones, choice] :
         {std::tuple(Opening::swap2, "h8 h9 h7", Choice::place_two),
          std::tuple(Opening::soosyrv8, "h8 h9 h7", Choice::black),
          std::tuple(Opening::taraguchi10, "h8", Choice::white)}) {
        PlayedMatch match =
            tournament_game({.rule = Rule::renju, .opening = opening, .clock = one_plus_two.clock});
        match.play(stones);
        ASSERT_EQ(match.send(second, Choose{choice, 0}), ok);
        EXPECT_TRUE(match->under_way) << name_of(opening);

        match.wait(45s);
        EXPECT_FALSE(match.referee()) << name_of(opening);
    }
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
