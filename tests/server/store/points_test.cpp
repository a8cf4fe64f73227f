#include "store_fixture.hpp"

namespace sebaris::server::store {
namespace {

using Points = Contract;
INSTANTIATE_TEST_SUITE_P(Store, Points, testing::ValuesIn(implementations()),
                         testing::PrintToStringParamName());

TEST_P(Points, AClaimIsKeptWholeAsPendingAcrossARestart) {
    ClaimedWin claim = new_claim(ana, Level::normal);
    claim.win.color = Color::white;
    claim.win.seed = 0xffff'ffff;
    EXPECT_EQ(await(store->write(add_claim, claim, 5)), Verdict{.id = claim.id});
    restart();

    const ClaimedWin leased = await(lease(*store, at(1h))).value();
    EXPECT_EQ(leased.id, claim.id);
    EXPECT_EQ(leased.player, ana);
    EXPECT_EQ(leased.win, claim.win);
    EXPECT_EQ(leased.arrived_at, today);
    EXPECT_EQ(await(store->read(achievements_of, ana)).tally, Tally());
    EXPECT_FALSE(await(store->read(find_verdict, "other")));
}

TEST_P(Points, TheSameWinAgainGetsTheFirstVerdictEvenAtTheLimit) {
    ClaimedWin claim = new_claim(ana);
    const Verdict first = judge(claim);
    claim.id = "again";

    EXPECT_EQ(await(store->write(add_claim, claim, 0)), first);
    EXPECT_FALSE(await(store->read(find_verdict, "again")));
}

TEST_P(Points, PendingClaimsAreLimitedForEachPlayer) {
    const ClaimedWin first = new_claim(ana);
    await(store->write(add_claim, first, 2));
    await(store->write(add_claim, new_claim(ana), 2));

    EXPECT_FALSE(await(store->write(add_claim, new_claim(ana), 2)));
    EXPECT_TRUE(await(store->write(add_claim, new_claim(ben), 2)));
    await(store->write(settle_claim, first.id, false));
    EXPECT_TRUE(await(store->write(add_claim, new_claim(ana), 2)));
}

TEST_P(Points, ClaimsAreLeasedOldestFirstAndARestartEndsTheLeases) {
    const ClaimedWin older = new_claim(ben);
    const ClaimedWin newer = new_claim(ana);
    await(store->write(add_claim, older, 5));
    await(store->write(add_claim, newer, 5));

    EXPECT_EQ(await(lease(*store, at(1h))).value().id, older.id);
    EXPECT_EQ(await(lease(*store, at(1h))).value().id, newer.id);
    EXPECT_FALSE(await(lease(*store, at(1h))));

    restart();
    EXPECT_EQ(await(lease(*store, at(1h))).value().id, older.id);
}

TEST_P(Points, AClaimIsLeasedOutOfOrderUnlessAnEarlierOneHasTheSameGame) {
    const ClaimedWin older = new_claim(ben);
    const ClaimedWin newer = new_claim(ana);
    ClaimedWin copied = new_claim(ana);
    copied.win = older.win;
    for (const ClaimedWin& claim : {older, newer, copied}) {
        await(store->write(add_claim, claim, 5));
    }
    const auto lease_one = [&](const ClaimedWin& claim) {
        return await(
            store->write(lease_claim, claim.id, store->node(), store->game_time(), at(1h)));
    };

    EXPECT_FALSE(lease_one(copied));
    EXPECT_EQ(lease_one(newer).value().id, newer.id);
    EXPECT_FALSE(lease_one(newer));
}

TEST_P(Points, ALeaseThatHasRunOutIsGivenAgain) {
    await(store->write(add_claim, new_claim(ana), 5));
    ASSERT_TRUE(await(lease(*store, store->game_time())));

    EXPECT_TRUE(await(lease(*store, at(1h))));
}

TEST_P(Points, LeasingNothingWritesNothing) {
    const auto commits = backend->ask("SELECT commits FROM game_time");

    EXPECT_FALSE(await(lease(*store, at(1h))));
    EXPECT_EQ(backend->ask("SELECT commits FROM game_time"), commits);
}

TEST_P(Points, AClaimIsJudgedOnce) {
    const Verdict paid = judge(new_claim(ana, Level::normal));
    const Verdict forged = judge(new_claim(ana), false);
    EXPECT_EQ(paid, (Verdict{paid.id, ResultStatus::accepted, 30}));
    EXPECT_EQ(forged, (Verdict{forged.id, ResultStatus::rejected, 0, Rejection::replay_mismatch}));

    for (const bool replayed : {true, false}) {
        for (const ResultId& id : {paid.id, forged.id, "unknown"s}) {
            await(store->write(settle_claim, id, replayed));
        }
    }

    const auto wins = await(store->read(wins_of, ana, 0, 100));
    ASSERT_EQ(wins.size(), 2);
    EXPECT_EQ(wins[0].verdict, paid);
    EXPECT_EQ(wins[0].claim.win.level, Level::normal);
    EXPECT_EQ(wins[1].verdict, forged);
    EXPECT_EQ(backend->ask("SELECT sum(points) FROM ledger"), 30);
}

TEST_P(Points, EachKeyAloneMakesADuplicate) {
    const ClaimedWin original = new_claim(ana);
    judge(original);

    ClaimedWin same_seed = new_claim(ana);
    same_seed.win.seed = original.win.seed;
    ClaimedWin same_game = new_claim(ana);
    same_game.win.moves = original.win.moves;
    ClaimedWin copied = new_claim(ben);
    copied.win = original.win;

    for (const ClaimedWin& claim : {same_seed, same_game, copied}) {
        EXPECT_EQ(judge(claim),
                  (Verdict{claim.id, ResultStatus::rejected, 0, Rejection::duplicate}));
    }
    EXPECT_EQ(backend->ask("SELECT sum(points) FROM ledger"), 10);
}

TEST_P(Points, OnlyAnAcceptedWinUsesUpItsKeys) {
    const ClaimedWin forged = new_claim(ana);
    judge(forged, false);
    ClaimedWin real = new_claim(ana);
    real.win.seed = forged.win.seed;
    EXPECT_EQ(judge(real).points, 10);

    ClaimedWin duplicate = new_claim(ana);
    duplicate.win.moves = real.win.moves;
    ASSERT_EQ(judge(duplicate).points, 0);
    ClaimedWin with_its_seed = new_claim(ana);
    with_its_seed.win.seed = duplicate.win.seed;
    EXPECT_EQ(judge(with_its_seed).points, 10);
}

TEST_P(Points, TheBestWinIsTheHighestLevelInTheFewestStones) {
    judge(new_claim(ana, Level::easy, 5));
    judge(new_claim(ana, Level::normal, 20));
    judge(new_claim(ana, Level::normal, 12));
    judge(new_claim(ana, Level::normal, 15));
    judge(new_claim(ana, Level::easy, 6));
    judge(new_claim(ana, Level::expert, 9), false);

    EXPECT_EQ(await(store->read(achievements_of, ana)).tally,
              (Tally{.points = 110, .easy = 2, .normal = 3, .best = BestWin{Level::normal, 12}}));
}

TEST_P(Points, AWinCountsInThePeriodsInWhichItArrived) {
    judge(new_claim(ana, Level::expert, 9, today - 24h * 10));
    judge(new_claim(ana, Level::easy, 7));
    judge(new_claim(ben, Level::normal, 8, today + 24h * 7));

    EXPECT_THAT(names_on_points_board("all"), ElementsAre("ana", "ben"));
    EXPECT_THAT(names_on_points_board("2026-06"), ElementsAre("ben", "ana"));
    EXPECT_THAT(names_on_points_board("2026-W25"), ElementsAre("ben"));
    EXPECT_THAT(names_on_points_board("2026-07"), IsEmpty());

    const auto week =
        await(store->read(board_page, {.board = PointsBoard{"2026-W24"}, .limit = 5}));
    EXPECT_EQ(week.entries.at(0).tally,
              (Tally{.points = 10, .easy = 1, .best = BestWin{Level::easy, 7}}));
}

}  // namespace
}  // namespace sebaris::server::store
