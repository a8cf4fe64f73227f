#include <gtest/gtest.h>

#include "sebaris/rules/notation.hpp"

#include "played_match.hpp"

namespace sebaris::domain {
namespace {

using enum OfferKind;

TEST(Draw, TakesBothPlayers) {
    PlayedMatch match;
    EXPECT_EQ(match.send(opener, Offer{draw}), ok);
    EXPECT_EQ(match.send(opener, Accept{draw}), Refusal::no_such_offer);
    EXPECT_EQ(match.send(second, Accept{draw, match->seq - 1}), Refusal::no_such_offer);

    EXPECT_EQ(match.send(second, Offer{draw}), ok);
    EXPECT_EQ(match->end, Ended{EndReason::agreed});
    EXPECT_EQ(match.send(second, Accept{draw}), ok);
}

TEST(Draw, OutlivesItsMakersMove) {
    PlayedMatch match;
    match.send(opener, Offer{draw});
    const Seq offer = match->seq;
    match.play("h8");

    EXPECT_EQ(match.send(second, Accept{draw, offer}), ok);
    EXPECT_EQ(match->end, Ended{EndReason::agreed});
}

TEST(Draw, LapsesWithItsMakersMoveUnderTheFirstRegulations) {
    PlayedMatch match({}, 1);
    match.send(opener, Offer{draw});
    match.play("h8");

    EXPECT_EQ(match.send(second, Accept{draw}), Refusal::no_such_offer);
}

TEST(Draw, CanBeWithdrawnByItsMakerAndStillCounts) {
    PlayedMatch match;
    for (int count = 0; count < 5; ++count) {
        EXPECT_EQ(match.send(opener, Offer{draw}), ok);
        const Seq offer = match->seq;
        EXPECT_EQ(match.send(second, Withdraw{draw}), Refusal::no_such_offer);
        EXPECT_EQ(match.send(opener, Withdraw{draw, offer - 1}), Refusal::no_such_offer);

        EXPECT_EQ(match.send(opener, Withdraw{draw, offer}), ok);
        EXPECT_EQ(match.send(opener, Withdraw{draw, offer}), ok);
        EXPECT_EQ(match.send(second, Accept{draw}), Refusal::no_such_offer);
        EXPECT_EQ(match->closed_offer.value().how, OfferEnd::withdrawn);
    }
    EXPECT_EQ(match.send(opener, Offer{draw}), Refusal::offers_used_up);
}

TEST(Draw, LapsesWithTheOpponentsMove) {
    PlayedMatch match;
    match.send(second, Offer{draw});
    match.play("h8");

    EXPECT_EQ(match.send(opener, Accept{draw}), Refusal::no_such_offer);
}

TEST(Draw, CannotBeSpammed) {
    PlayedMatch match;
    for (const char* move : {"a1", "b1", "c1", "d1", "e1"}) {
        EXPECT_EQ(match.send(opener, Offer{draw}), ok);
        EXPECT_EQ(match.send(second, Decline{draw}), ok);
        EXPECT_EQ(match.send(second, Decline{draw}), ok);

        const bool is_last = match->game.ply() == 4;
        EXPECT_EQ(match.send(opener, Offer{draw}),
                  is_last ? Refusal::offers_used_up : Refusal::offer_needs_move);
        match.play(move);
    }

    EXPECT_EQ(match.send(opener, Offer{draw}), Refusal::offers_used_up);
    EXPECT_EQ(match.send(second, Offer{draw}), ok);
}

TEST(Takeback, ReturnsToJustBeforeTheAskersLastMove) {
    for (const auto& [asker, other, left] :
         {std::tuple{opener, second, "h8i9"}, {second, opener, "h8"}}) {
        PlayedMatch match;
        match.play("h8 i9 j10");

        EXPECT_EQ(match.send(asker, Offer{takeback}), ok);
        EXPECT_EQ(match.send(other, Accept{takeback}), ok);
        EXPECT_EQ(match.send(other, Accept{takeback}), ok);

        EXPECT_EQ(to_string(match->game.moves()), left);
        EXPECT_EQ(match->takebacks, 1);
        EXPECT_TRUE(match->under_way);
    }
}

void take_back(PlayedMatch& match, PlayerId asker) {
    EXPECT_EQ(match.send(asker, Offer{takeback}), ok);
    EXPECT_EQ(match.send(asker == opener ? second : opener, Accept{takeback}), ok);
}

constexpr Terms one_plus_thirty{.clock = TimeControl{60s, 30s}};

TEST(Takeback, TakesBackTheIncrementsOfBothMoves) {
    PlayedMatch match(one_plus_thirty);
    match.play("h8 i9");
    for (int count = 0; count < 5; ++count) {
        match.wait(1s);
        match.play("a1 a2");
        take_back(match, opener);
    }

    EXPECT_EQ(match.clocks().first, 55s);
    EXPECT_EQ(match.clocks().second, 60s);
}

TEST(Takeback, TakesNoIncrementForAMoveThatEarnedNone) {
    PlayedMatch match(one_plus_thirty);
    match.play("h8 i9");
    take_back(match, second);
    EXPECT_EQ(match.clocks().second, 60s);

    match.play("i10");
    EXPECT_EQ(match.clocks().second, 90s);
    take_back(match, opener);
    EXPECT_EQ(match.clocks().first, 60s);
    EXPECT_EQ(match.clocks().second, 60s);
}

TEST(Takeback, DoesNotMakeAFlagFall) {
    PlayedMatch match(one_plus_thirty);
    match.play("h8 i9 a1 a2");
    match.wait(80s);
    take_back(match, opener);

    EXPECT_EQ(match.clocks().first, 5s);
}

TEST(Takeback, LeavesTheIncrementsUnderTheFirstRegulations) {
    PlayedMatch match(one_plus_thirty, 1);
    match.play("h8 i9 a1 a2");
    take_back(match, opener);

    EXPECT_EQ(match.clocks().first, 90s);
    EXPECT_EQ(match.clocks().second, 90s);
}

TEST(Takeback, ALateRepeatDoesNotPlayTheMoveAgain) {
    PlayedMatch match;
    match.play("h8");
    match.send(opener, Offer{takeback});
    match.send(second, Accept{takeback});

    EXPECT_EQ(match.send(opener, Place{0, point("h8"), 0}), Refusal::stale_ply);
}

TEST(Takeback, AnAnswerToALapsedOfferIsNoRepeatOfAnEarlierOne) {
    PlayedMatch match;
    match.play("h8");
    match.send(opener, Offer{takeback});
    match.send(second, Accept{takeback});

    match.play("a1");
    EXPECT_EQ(match.send(opener, Offer{takeback}), ok);
    match.play("a2");
    EXPECT_EQ(match.send(second, Accept{takeback}), Refusal::no_such_offer);
}

TEST(Rematch, LapsesAfterTwoMinutes) {
    PlayedMatch match;
    match.send(opener, Resign{});
    match.send(opener, Offer{rematch});
    EXPECT_EQ(next_deadline(*match, match.moment()), match.moment().now + 2min);

    match.wait(2min);
    EXPECT_TRUE(match.referee());
    EXPECT_EQ(match->closed_offer.value().how, OfferEnd::lapsed);
    EXPECT_EQ(match.send(opener, Offer{rematch}), Refusal::rematch_closed);
    EXPECT_EQ(match.send(second, Accept{rematch}), Refusal::no_such_offer);
    EXPECT_EQ(next_deadline(*match, match.moment()), std::nullopt);
}

TEST(Takeback, StopsAtTheSwap2Opening) {
    PlayedMatch match({.opening = Opening::swap2});
    match.play("h8 i9 j10");
    match.send(second, Choose{Choice::white});
    match.play("a1");

    EXPECT_EQ(match.send(opener, Offer{takeback}), Refusal::nothing_to_take_back);
    EXPECT_EQ(match.send(second, Offer{takeback}), ok);
    EXPECT_EQ(match.send(opener, Accept{takeback}), ok);
    EXPECT_EQ(match->game.ply(), 3U);
    EXPECT_EQ(match->game.phase(), Phase::play);
}

TEST(Rematch, IsMadeOnceWithTheSeatsSwapped) {
    PlayedMatch match(one_plus_two);
    EXPECT_EQ(match.send(opener, Offer{rematch}), Refusal::no_rematch_yet);
    match.send(opener, Resign{});

    EXPECT_EQ(match.send(opener, Offer{rematch, "unused"}), ok);
    EXPECT_EQ(match.send(second, Accept{rematch, {}, "next"}), ok);
    EXPECT_EQ(match.send(second, Accept{rematch, {}, "another"}), ok);

    EXPECT_EQ(match->rematch, "next");
    EXPECT_EQ(rematch_of(*match, {}), (Created{one_plus_two, {second, opener}}));
}

}  // namespace
}  // namespace sebaris::domain
