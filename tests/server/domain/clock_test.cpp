#include <gtest/gtest.h>

#include "played_match.hpp"

namespace sebaris::domain {
namespace {

using Clocks = BySeat<Millis>;

PlayedMatch under_way() {
    PlayedMatch match(one_plus_two);
    match.play("h8 i9");
    return match;
}

TEST(Clock, HasBounds) {
    EXPECT_TRUE(is_valid({15s, 0s}));
    EXPECT_TRUE(is_valid({3h, 180s}));
    for (const TimeControl control :
         {TimeControl{14s, 0s}, {3h + 1s, 0s}, {60s, -1s}, {60s, 181s}}) {
        EXPECT_FALSE(is_valid(control));
    }
}

TEST(Clock, StartsOnceBothSidesHaveMoved) {
    PlayedMatch match(one_plus_two);
    for (const char* move : {"h8", "i9"}) {
        match.wait(20s);
        match.play(move);
    }
    EXPECT_EQ(match.clocks(), (Clocks{60s, 60s}));

    match.wait(5s);
    EXPECT_EQ(match.clocks(), (Clocks{55s, 60s}));
    match.play("j10");
    EXPECT_EQ(match.clocks(), (Clocks{57s, 60s}));
}

TEST(Clock, CreditsLagUpToASecondAndNeverMoreThanWasUsed) {
    for (const auto& [thought, lag, left] :
         {std::tuple<Millis, Millis, Millis>{5s, 300ms, 57'300ms},
          {5s, 4s, 58s},
          {100ms, 1s, 62s}}) {
        PlayedMatch match = under_way();
        match.wait(thought);
        match.play("j10", lag);

        EXPECT_EQ(match.clocks().first, left);
    }
}

TEST(Clock, TheFlagFallsAtTheDeadline) {
    PlayedMatch match = under_way();
    EXPECT_EQ(next_deadline(*match, match.moment()), match.moment().now + 60s);

    match.wait(60s - 1ms);
    EXPECT_FALSE(match.referee());
    match.wait(1ms);
    EXPECT_EQ(match.send(opener, Place{2, point("a1")}), Refusal::game_over);
    EXPECT_TRUE(match.referee());

    EXPECT_EQ(match->end, (Ended{EndReason::timeout, Seat::second, 60s}));
    EXPECT_EQ(next_deadline(*match, match.moment()), std::nullopt);
}

TEST(Clock, TheFlagWaitsForAMoveThatMayBeOnItsWay) {
    PlayedMatch match(one_plus_two);
    match.play("h8 i9", 400ms);

    match.wait(60s + 300ms);
    EXPECT_FALSE(match.referee());
    match.play("j10", 400ms);
    EXPECT_EQ(match.clocks().first, 2'100ms);
}

TEST(Clock, BelongsToThePlayerInSwap2AndAddsOneIncrementATurn) {
    PlayedMatch match({.opening = Opening::swap2, .clock = one_plus_two.clock});
    match.play("h8 i9 j10");

    match.wait(10s);
    match.send(second, Choose{Choice::place_two});
    match.play("a1 a2");
    match.wait(4s);
    match.send(opener, Choose{Choice::white});

    EXPECT_EQ(match.clocks(), (Clocks{56s, 52s}));
    EXPECT_EQ(read_clocks(*match, match.moment())->running, Seat::first);
}

TEST(Clock, AfterAnOutageEachPlayerHasTimeToComeBackOnce) {
    PlayedMatch match = under_way();
    match.wait(10s);
    match.restart_server();

    match.wait(5s);
    EXPECT_EQ(read_clocks(*match, match.moment())->grace, 15s);
    EXPECT_EQ(next_deadline(*match, match.moment()), match.moment().now + 15s + 50s);
    match.play("j10");

    match.wait(5s);
    match.play("k11");
    match.wait(5s);
    EXPECT_EQ(match.clocks(), (Clocks{47s, 62s}));
}

TEST(Clock, ASecondOutageDoesNotCancelTheFirstOnesGrace) {
    PlayedMatch match = under_way();
    for (const Millis uptime : {25s, 5s, 21s}) {
        match.restart_server();
        match.wait(uptime);
    }

    EXPECT_EQ(match.clocks().first, 54s);
}

TEST(HouseBot, PaysForAMoveAsAPersonDoesButNeverLosesOnTime) {
    PlayedMatch match(Created{.terms = one_plus_two, .players = {PlayerId{-98}, second}});
    match.play("h8 i9");
    match.wait(3s);
    match.play("h9 i10");
    EXPECT_EQ(match.clocks().first, 59s);

    match.wait(1h);
    EXPECT_FALSE(match.referee());
    match.play("h10");
    EXPECT_EQ(match.clocks().first, 59s - 5'900ms + 2s);

    match.wait(1h);
    EXPECT_TRUE(match.referee());
    EXPECT_EQ(match->end->winner, Seat::first);
}

TEST(Patience, AGameThatNobodyStartsIsAborted) {
    PlayedMatch match(one_plus_two);
    match.wait(29s);
    match.play("h8");
    EXPECT_EQ(time_to_abort(*match, match.moment()), 30s);

    match.wait(30s);
    EXPECT_TRUE(match.referee());
    EXPECT_EQ(match->end, Ended{EndReason::aborted});
}

TEST(Patience, InvitationsAndChallengesExpire) {
    const PlayedMatch invitation(Created{.players = {.first = opener}});
    const PlayedMatch challenge(Created{.players = {.first = opener}, .invited = second});

    EXPECT_EQ(time_to_abort(*invitation, invitation.moment()), 24h);
    EXPECT_EQ(time_to_abort(*challenge, challenge.moment()), 10min);
}

TEST(Patience, AGameWithNoClockIsAbandonedAfterAFortnight) {
    PlayedMatch match;
    match.play("h8 i9");
    match.wait(14 * 24h);

    EXPECT_TRUE(match.referee());
    EXPECT_EQ(match->end, (Ended{EndReason::abandoned, Seat::second}));
}

}  // namespace
}  // namespace sebaris::domain
