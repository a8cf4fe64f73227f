#include "store_fixture.hpp"

namespace sebaris::store {
namespace {

constexpr Lifetimes lifetimes{.command_keys = 24h, .guests = 24h * 90, .lapsed_invitations = 24h};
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
    await(accounts().extend_token("Guest~returning", much_later + 1h));

    EXPECT_FALSE(await(store->prune(much_later, lifetimes)));

    EXPECT_FALSE(await(accounts().find_account(played)));
    EXPECT_TRUE(await(accounts().find_account(playing)));
    EXPECT_TRUE(await(accounts().find_account(returning)));
    EXPECT_TRUE(await(accounts().find_account(ben)));
    EXPECT_EQ(backend->ask("SELECT count(*) FROM players"), 5);
    EXPECT_EQ(card_of("over").seats.first.name, "ana");
    EXPECT_EQ(card_of("over").seats.second.name, std::nullopt);
}

TEST_P(Pruning, OnlyAnInvitationThatLapsedLongAgoGoes) {
    const auto lapse = [&](const GameId& id, Instant when) {
        GameWrite end = ending(create(new_game(id, ana, std::nullopt)));
        end.events[0].at = when;
        append(end);
    };
    lapse("old", at(-25h));
    lapse("recent", at(-23h));
    create(new_game("waiting", ana, std::nullopt));
    await(store->admin().add_invite({"expired", 1, today - 1ms}, {}));
    await(store->admin().add_invite({"good", 1, today + 1h}, {}));

    await(store->prune(today, lifetimes));

    EXPECT_FALSE(await(games().load_game("old", 0)));
    EXPECT_EQ(backend->ask("SELECT count(*) FROM games"), 2);
    EXPECT_EQ(backend->ask("SELECT count(*) FROM events"), 3);
    EXPECT_EQ(backend->ask("SELECT count(*) FROM invites"), 1);
}

TEST_P(Pruning, MuchIsDoneInSeveralWrites) {
    for (int guest = 0; guest < 250; ++guest) {
        const std::string name = "Guest~" + std::to_string(guest);
        start(accounts().add_account(guest_named(name), login(name)));
    }
    await_started();

    int writes = 1;
    while (await(store->prune(much_later, lifetimes))) {
        ++writes;
    }

    EXPECT_EQ(writes, 3);
    EXPECT_EQ(backend->ask("SELECT count(*) FROM players"), 2);
}

TEST_P(Pruning, ACalendarThatLeapsIsNotBelieved) {
    add(guest_named("Guest~1"));
    await(store->prune(today, lifetimes));

    await(store->prune(much_later, lifetimes));

    EXPECT_TRUE(await(accounts().find_token("Guest~1")));
}

}  // namespace
}  // namespace sebaris::store
