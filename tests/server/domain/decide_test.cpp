#include <gtest/gtest.h>

#include "played_match.hpp"

namespace sebaris::domain {
namespace {

TEST(Joining, TheFirstToComeTakesTheEmptySeat) {
    PlayedMatch match(Created{.players = {.second = second}});
    EXPECT_EQ(match.send(second, Place{0, point("h8")}), Refusal::not_started);

    EXPECT_EQ(match.send(opener, Join{}), ok);
    EXPECT_EQ(match.send(outsider, Join{}), Refusal::game_full);
    EXPECT_EQ(match.send(opener, Join{}), ok);

    EXPECT_EQ(match->status, Status::playing);
    EXPECT_EQ(match->seat_of(opener), Seat::first);
    EXPECT_EQ(match->seq, 2);
}

TEST(Joining, OnlyTheChallengedPlayerMayJoinOrDecline) {
    PlayedMatch match(Created{.players = {.first = opener}, .invited = second});

    EXPECT_EQ(match.send(outsider, Join{}), Refusal::game_full);
    EXPECT_EQ(match.send(outsider, DeclineChallenge{}), Refusal::not_a_player);
    EXPECT_EQ(match.send(second, DeclineChallenge{}), ok);
    EXPECT_EQ(match.send(second, Join{}), Refusal::game_over);
}

TEST(Moving, EachRefusalNamesItsCause) {
    PlayedMatch match;
    match.play("h8");

    EXPECT_EQ(match.send(outsider, Place{1, point("a1")}), Refusal::not_a_player);
    EXPECT_EQ(match.send(opener, Place{1, point("a1")}), Refusal::not_your_turn);
    EXPECT_EQ(match.send(second, Place{3, point("a1")}), Refusal::stale_ply);
    EXPECT_EQ(match.send(second, Place{1, point("a1"), 1}), Refusal::stale_ply);
    EXPECT_EQ(match.send(second, Place{1, point("h8")}), Refusal::occupied);
    EXPECT_EQ(match.send(second, Place{1, point("p16")}), Refusal::off_board);
    EXPECT_EQ(match.send(second, Place{1, Move::pass()}), Refusal::pass_not_allowed);
    EXPECT_EQ(match->seq, 2);
}

TEST(Moving, OnesOwnMoveMayBeRepeatedEvenAfterTheEnd) {
    PlayedMatch match;
    match.play("a1 b1 a2 b2 a3 b3 a4 b4 a5");
    EXPECT_EQ(match->end, (Ended{EndReason::five, Seat::first}));
    const Seq seq = match->seq;

    EXPECT_EQ(match.send(opener, Place{8, point("a5")}), ok);
    EXPECT_EQ(match.send(second, Place{1, point("b1")}), ok);
    EXPECT_EQ(match.send(second, Place{8, point("a5")}), Refusal::game_over);
    EXPECT_EQ(match->seq, seq);
}

TEST(Moving, ASwap2ChoiceMayBeRepeatedByItsChooser) {
    PlayedMatch match({.opening = Opening::swap2});
    match.play("h8 i9 j10");

    EXPECT_EQ(match.send(opener, Choose{Choice::black}), Refusal::not_your_turn);
    EXPECT_EQ(match.send(second, Choose{Choice::black}), ok);
    EXPECT_EQ(match.send(second, Choose{Choice::black}), ok);
    EXPECT_EQ(match.send(opener, Choose{Choice::black}), Refusal::choice_not_allowed);
    EXPECT_EQ(match.send(opener, Place{2, point("j10")}), ok);
    EXPECT_EQ(match->seq, 5);
}

TEST(Leaving, ResigningTwiceEndsTheGameOnce) {
    PlayedMatch match;

    EXPECT_EQ(match.send(second, Resign{}), ok);
    EXPECT_EQ(match.send(second, Resign{}), ok);
    EXPECT_EQ(match.send(opener, Resign{}), Refusal::game_over);
    EXPECT_EQ(match->end, (Ended{EndReason::resign, Seat::first}));
}

TEST(Leaving, TheRightToAbortEndsWhenTheGameIsUnderWay) {
    for (const auto& [opening, early, last] :
         {std::tuple{Opening::free, "h8", "i9"}, {Opening::swap2, "h8 i9", "j10"}}) {
        PlayedMatch match({.opening = opening});
        match.play(early);
        EXPECT_EQ(PlayedMatch(match).send(opener, Abort{}), ok);

        match.play(last);
        EXPECT_EQ(match.send(opener, Abort{}), Refusal::too_late_to_abort);
    }
}

TEST(Leaving, AnOpponentAwayForAMinuteForfeitsOnRequest) {
    PlayedMatch match;
    match.play("h8 i9");
    const Claim claim{match.moment().now};

    match.wait(59s);
    EXPECT_EQ(match.send(second, claim), Refusal::too_early_to_claim);
    match.wait(1s);
    EXPECT_EQ(match.send(second, Claim{}), Refusal::too_early_to_claim);
    EXPECT_EQ(match.send(second, claim), ok);
    EXPECT_EQ(match->end, (Ended{EndReason::abandoned, Seat::second}));
}

TEST(Log, AnEventThatCannotFollowIsNoticed) {
    Match match = *PlayedMatch();
    Match empty;

    EXPECT_FALSE(domain::apply(empty, Event{{}, Joined{second}}));
    EXPECT_FALSE(domain::apply(match, Event{{}, Placed{point("p16")}}));
}

}  // namespace
}  // namespace sebaris::domain
