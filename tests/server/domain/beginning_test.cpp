// How a game gets under way: with two stones, and with both players there.
#include <gtest/gtest.h>

#include "played_match.hpp"

namespace sebaris::domain {
namespace {

using enum Attendance;

PlayedMatch joined_by_link(Terms terms = one_plus_two, int regulations = current_regulations) {
    PlayedMatch match(Created{.terms = terms, .players = {opener}, .regulations = regulations});
    EXPECT_EQ(match.send(second, Join{}), ok);
    return match;
}

std::optional<Millis> abort_in(const PlayedMatch& match) {
    return time_to_abort(*match, match.moment());
}

TEST(Beginning, PassesDoNotGetAGameUnderWayExceptUnderTheFirstRegulations) {
    for (const char* moves : {"pass pass", "h8 pass pass"}) {
        for (const int regulations : {1, current_regulations}) {
            PlayedMatch match({.rule = Rule::renju, .rated = true}, regulations);
            match.play(moves);

            EXPECT_EQ(match->end, Ended{EndReason::passes});
            EXPECT_EQ(match->under_way, regulations == 1) << moves;
        }
    }
}

TEST(Beginning, TheWaitForAFirstMoveBeginsOnceBothAreThere) {
    PlayedMatch match = joined_by_link();
    match.send(opener, Attend{offline});
    match.wait(5min);
    match.send(second, Attend{elsewhere});
    match.send(opener, Attend{present});
    EXPECT_EQ(abort_in(match), 5min);

    match.send(second, Attend{present});
    EXPECT_EQ(abort_in(match), 30s);
}

TEST(Beginning, APlayerWhoHasMovedIsNotWaitedFor) {
    PlayedMatch match = joined_by_link();
    match.send(opener, Attend{elsewhere});
    match.play("h8");
    match.send(opener, Attend{offline});

    EXPECT_EQ(abort_in(match), 30s);
}

TEST(Beginning, Swap2DoesNotStartTheClockOfAPlayerWhoHasNotCome) {
    PlayedMatch match = joined_by_link({.opening = Opening::swap2, .clock = one_plus_two.clock});
    match.send(second, Attend{offline});
    match.play("h8 i9 j10");
    match.wait(5min);
    EXPECT_FALSE(match->under_way);

    match.send(second, Attend{present});
    match.wait(1s);
    EXPECT_TRUE(match->under_way);
    EXPECT_EQ(match.clocks().second, 59s);
}

TEST(Beginning, OnlyANewGameByInvitationWaits) {
    for (PlayedMatch match : {PlayedMatch(one_plus_two), joined_by_link(one_plus_two, 1)}) {
        EXPECT_EQ(match.send(opener, Attend{offline}), ok);
        EXPECT_EQ(abort_in(match), 30s);
    }
}

TEST(Beginning, ComingAndGoingCannotGrowTheLogWithoutEnd) {
    PlayedMatch match = joined_by_link();
    for (int count = 0; count < 1000; ++count) {
        match.send(opener, Attend{elsewhere});
        match.send(opener, Attend{present});
    }

    EXPECT_LT(match->seq, 70);
    EXPECT_TRUE(match->awaits(Seat::first));
}

}  // namespace
}  // namespace sebaris::domain
