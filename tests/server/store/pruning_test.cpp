#include "sebaris/games/sql/pruning.hpp"

#include "store_fixture.hpp"

namespace sebaris::server::store {
namespace {

constexpr WallTime much_later = today + 24h * 365;

using Pruning = Contract;
INSTANTIATE_TEST_SUITE_P(Store, Pruning, testing::ValuesIn(implementations()),
                         testing::PrintToStringParamName());

TEST_P(Pruning, AStaleGuestGoesButItsGamesAndAllAccountsStay) {
    const PlayerId idle = add(guest_named("Guest~idle"));
    const PlayerId played = add(guest_named("Guest~played"));
    const PlayerId playing = add(guest_named("Guest~playing"));
    const PlayerId returning = add(guest_named("Guest~returning"));
    judge(new_claim(idle));
    append(ending(create(new_game("over", ana, played))));
    create(new_game("open", ana, playing));
    await(store->write(extend_token, "Guest~returning", much_later + 1h));

    EXPECT_FALSE(await(prune_at(much_later)));

    EXPECT_FALSE(await(store->read(find_account, played)));
    EXPECT_TRUE(await(store->read(find_account, playing)));
    EXPECT_TRUE(await(store->read(find_account, returning)));
    EXPECT_TRUE(await(store->read(find_account, ben)));
    EXPECT_EQ(backend->ask("SELECT count(*) FROM players WHERE id > 0"), 5);
    EXPECT_EQ(card_of("over").seats.first.name, "ana");
    EXPECT_EQ(card_of("over").seats.second.name, std::nullopt);
}

TEST_P(Pruning, OnlyAnInvitationThatLapsedLongAgoGoes) {
    const auto lapse = [&](const GameId& id, Instant when) {
        GameWrite end = ending(create(new_game(id, ana, std::nullopt)));
        end.events[0].at = when;
        append(end);
    };
    lapse("old", at(-lapsed_invitation_life - 1h));
    lapse("recent", at(-lapsed_invitation_life + 1h));
    create(new_game("waiting", ana, std::nullopt));
    await(store->write(moderation::sql::add_invite, {"expired", 1, today - 1ms}));
    await(store->write(moderation::sql::add_invite, {"good", 1, today + 1h}));

    await(prune_at(today));

    EXPECT_FALSE(await(logs->load_game("old", 0)));
    EXPECT_EQ(backend->ask("SELECT count(*) FROM games"), 2);
    EXPECT_EQ(backend->ask("SELECT count(*) FROM events"), 3);
    EXPECT_EQ(backend->ask("SELECT count(*) FROM invites"), 1);
}

TEST_P(Pruning, AnOldGameGoesOnlyIfItWasAborted) {
    for (const EndReason reason : {EndReason::aborted, EndReason::resign}) {
        const GameWrite game = create(new_game(std::string(name_of(reason)), ana, ben));
        GameWrite end = then(game, Ended{.reason = reason});
        end.events[0].at = at(-lapsed_invitation_life - 1h);
        append(end);
    }

    await(prune_at(today));

    EXPECT_FALSE(await(logs->load_game("aborted", 0)));
    EXPECT_THAT(await(store->read(games_of, ana, {}, std::nullopt, 5)).games,
                ElementsAre("resign"));
}

TEST_P(Pruning, AnOldClaimGoesOnlyIfItWasFalse) {
    const WallTime long_ago = today - 24h * 8;
    const Verdict old_lie = judge(new_claim(ana, Level::easy, 5, long_ago), false);
    const Verdict new_lie = judge(new_claim(ana), false);
    const Verdict old_win = judge(new_claim(ana, Level::easy, 5, long_ago));

    await(prune_at(today));

    EXPECT_FALSE(await(store->read(find_verdict, old_lie.id)));
    EXPECT_EQ(await(store->read(find_verdict, new_lie.id)), new_lie);
    EXPECT_EQ(await(store->read(find_verdict, old_win.id)), old_win);
}

TEST_P(Pruning, MuchIsDoneInSeveralWrites) {
    for (int guest = 0; guest < 250; ++guest) {
        const std::string name = "Guest~" + std::to_string(guest);
        start(add_to(*store, guest_named(name), login(name)));
    }
    await_started();

    int writes = 1;
    while (await(prune_at(much_later))) {
        ++writes;
    }

    EXPECT_EQ(writes, 3);
    EXPECT_EQ(backend->ask("SELECT count(*) FROM players WHERE id > 0"), 2);
}

TEST_P(Pruning, ACalendarThatLeapsIsNotBelieved) {
    add(guest_named("Guest~1"));
    await(prune_at(today));

    await(prune_at(much_later));

    EXPECT_TRUE(await(store->read(find_token, "Guest~1")));
}

}  // namespace
}  // namespace sebaris::server::store
