#include "store_fixture.hpp"

namespace sebaris::store {
namespace {

const Action action{today, "done"};

using Administration = Contract;
INSTANTIATE_TEST_SUITE_P(Store, Administration, testing::ValuesIn(implementations()),
                         testing::PrintToStringParamName());

TEST_P(Administration, ABanHidesPointsAndRatingsUntilItEnds) {
    judge(new_claim(ana));
    for (int game = 0; game < 20; ++game) {
        play_rated(ana, ben, game % 2 == 0 ? Seat::first : Seat::second);
    }
    const BoardQuery ratings{.board = RatingBoard{}, .limit = 5};
    const auto before = names_on(ratings);
    ASSERT_EQ(before.size(), 2);

    EXPECT_TRUE(await(store->admin().set_banned(ana, true, action)));
    judge(new_claim(ana));
    EXPECT_THAT(names_on_points_board(), IsEmpty());
    EXPECT_THAT(names_on(ratings), ElementsAre("ben"));
    EXPECT_FALSE(await(accounts().add_token(ana, "secret", login("late"))));

    EXPECT_TRUE(await(store->admin().set_banned(ana, false, action)));
    EXPECT_EQ(await(points().achievements_of(ana)).tally.points, 20);
    EXPECT_THAT(names_on_points_board("2026-W24"), ElementsAre("ana"));
    EXPECT_EQ(names_on(ratings), before);
}

TEST_P(Administration, AChangeOfPasswordThatWasUnderWayDoesNotUndoAReset) {
    await(store->admin().reset_password(ana, "the host's", action));
    EXPECT_FALSE(await(accounts().set_password(ana, "the thief's", "ana")));

    EXPECT_EQ(await(accounts().find_account(ana)).value().password_hash, "the host's");
}

TEST_P(Administration, OnlyWhatChangesSomethingIsLogged) {
    EXPECT_FALSE(await(store->admin().set_banned(ana, false, action)));
    EXPECT_FALSE(await(store->admin().rename(ana, "BEN", action)));
    EXPECT_EQ(await(store->admin().void_results(ana, std::nullopt, action)), 0);
    EXPECT_THAT(await(store->admin().actions(5)), IsEmpty());

    EXPECT_TRUE(await(store->admin().rename(ana, "Ana", action)));
    EXPECT_EQ(await(store->admin().actions(5)).size(), 1);
}

TEST_P(Administration, AVoidResultLeavesOnlyItsOwnPeriodsAndKeepsItsKeys) {
    const ClaimedWin old = new_claim(ana, Level::expert, 5, today - 24h * 40);
    judge(old);
    judge(new_claim(ana, Level::easy));
    judge(new_claim(ben, Level::normal));

    EXPECT_EQ(await(store->admin().void_results(ben, old.id, action)), 0);
    EXPECT_EQ(await(store->admin().void_results(ana, old.id, action)), 1);

    const Achievements left = await(points().achievements_of(ana));
    EXPECT_EQ(left.tally, (Tally{.points = 10, .easy = 1, .best = BestWin{Level::easy, 5}}));
    EXPECT_EQ(left.rank, 2);
    EXPECT_THAT(names_on_points_board("2026-05"), IsEmpty());
    EXPECT_THAT(names_on_points_board("2026-06"), ElementsAre("ben", "ana"));

    ClaimedWin copied = new_claim(ben);
    copied.win = old.win;
    EXPECT_EQ(judge(copied).reason, Rejection::duplicate);
}

TEST_P(Administration, AResultThatIsVoidedWhileItIsReplayedIsNeverPaid) {
    const ClaimedWin claim = new_claim(ana);
    await(points().add_claim(claim, 5));
    await(points().lease_claim(at(1h)));

    EXPECT_EQ(await(store->admin().void_results(ana, std::nullopt, action)), 1);
    await(points().settle_claim(claim.id, true));

    EXPECT_EQ(await(points().find_verdict(claim.id)), (Verdict{claim.id, ResultStatus::voided}));
    EXPECT_THAT(names_on_points_board(), IsEmpty());
}

TEST_P(Administration, AnInvitationEndsWithItsTime) {
    await(store->admin().set_registration(Registration::invite, action));
    await(store->admin().add_invite({"code", 5, today + 1ms}, action));

    EXPECT_EQ(await(accounts().objection_to_registering("code", today)), std::nullopt);
    EXPECT_EQ(await(accounts().objection_to_registering("code", today + 1ms)), Refusal::bad_invite);
    EXPECT_THAT(await(store->admin().invites(today + 1ms)), IsEmpty());
}

TEST_P(Administration, AnAllowanceOfAttemptsRunsOutAndTakesOneBack) {
    const Pace pace{.burst = 2, .interval = 1h};
    EXPECT_FALSE(await(accounts().take_attempt("a", pace)));
    EXPECT_FALSE(await(accounts().take_attempt("a", pace)));

    const Millis wait = await(accounts().take_attempt("a", pace)).value();
    EXPECT_TRUE(wait > 50min && wait <= 1h) << wait.count();
    EXPECT_FALSE(await(accounts().take_attempt("b", pace)));

    await(accounts().return_attempt("a", pace));
    EXPECT_FALSE(await(accounts().take_attempt("a", pace)));
}

TEST_P(Administration, BytesThatAreNoTextFindNothing) {
    for (const std::string& bytes : {"ana\0"s, "an\xff"s, "\"},{\\"s, "NULL"s}) {
        EXPECT_FALSE(await(accounts().find_account_named(bytes)));
        EXPECT_FALSE(await(games().load_game(bytes, 0)));
        EXPECT_FALSE(await(store->admin().owner_of_result(bytes)));
    }
}

}  // namespace
}  // namespace sebaris::store
