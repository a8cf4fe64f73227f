#include "store_fixture.hpp"

namespace sebaris::server::store {
namespace {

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

    EXPECT_TRUE(await(store->write(accounts::sql::ban, ana, today)));
    judge(new_claim(ana));
    EXPECT_THAT(names_on_points_board(), IsEmpty());
    EXPECT_THAT(names_on(ratings), ElementsAre("ben"));
    EXPECT_FALSE(await(store->write(add_token, ana, "secret", login("late"))));

    EXPECT_TRUE(await(store->write(accounts::sql::unban, ana)));
    EXPECT_EQ(await(store->read(achievements_of, ana)).tally.points, 20);
    EXPECT_THAT(names_on_points_board("2026-W24"), ElementsAre("ana"));
    EXPECT_EQ(names_on(ratings), before);
}

TEST_P(Administration, AChangeOfPasswordThatWasUnderWayDoesNotUndoAReset) {
    await(store->write(reset_password, ana, "the host's"));
    EXPECT_FALSE(await(store->write(set_password, ana, "the thief's", "ana")));

    EXPECT_EQ(await(store->read(find_account, ana)).value().password_hash, "the host's");
}

TEST_P(Administration, AVoidResultLeavesOnlyItsOwnPeriodsAndKeepsItsKeys) {
    const ClaimedWin old = new_claim(ana, Level::expert, 5, today - 24h * 40);
    judge(old);
    judge(new_claim(ana, Level::easy));
    judge(new_claim(ben, Level::normal));

    EXPECT_EQ(await(store->write(void_wins, ben, old.id, today)), 0);
    EXPECT_EQ(await(store->write(void_wins, ana, old.id, today)), 1);

    const Achievements left = await(store->read(achievements_of, ana));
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
    await(store->write(add_claim, claim, 5));
    await(lease(*store, at(1h)));

    EXPECT_EQ(await(store->write(void_wins, ana, std::nullopt, today)), 1);
    await(store->write(settle_claim, claim.id, true));

    EXPECT_EQ(await(store->read(find_verdict, claim.id)),
              (Verdict{claim.id, ResultStatus::voided}));
    EXPECT_THAT(names_on_points_board(), IsEmpty());
}

TEST_P(Administration, AnInvitationEndsWithItsTime) {
    await(store->write(moderation::sql::write_policy, {.registration = Registration::invite}));
    await(store->write(moderation::sql::add_invite, {"code", 5, today + 1ms}));

    EXPECT_EQ(await(store->read(objection_to_registering, "code", today)), std::nullopt);
    EXPECT_EQ(await(store->read(objection_to_registering, "code", today + 1ms)),
              refusal::bad_invite);
    EXPECT_THAT(await(store->read(moderation::sql::invites, today + 1ms)), IsEmpty());
}

TEST_P(Administration, AnAllowanceOfAttemptsRunsOutAndTakesOneBack) {
    const Rate rate{.burst = 2, .interval = 1h};
    const auto take = [&](const std::string& key) {
        return await(store->write(take_attempt, key, rate, store->game_time()));
    };
    EXPECT_FALSE(take("a"));
    EXPECT_FALSE(take("a"));

    const Millis wait = take("a").value();
    EXPECT_TRUE(wait > 50min && wait <= 1h) << wait.count();
    EXPECT_FALSE(take("b"));

    await(store->write(return_attempt, "a", rate));
    EXPECT_FALSE(take("a"));
}

TEST_P(Administration, BytesThatAreNoTextFindNothing) {
    for (const std::string& bytes : {"ana\0"s, "an\xff"s, "\"},{\\"s, "NULL"s}) {
        EXPECT_FALSE(await(store->read(find_account_named, bytes)));
        EXPECT_FALSE(await(logs->load_game(bytes, 0)));
        EXPECT_FALSE(await(store->read(moderation::sql::owner_of_result, bytes)));
    }
}

}  // namespace
}  // namespace sebaris::server::store
