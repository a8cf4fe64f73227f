// Two servers' stores on one PostgreSQL: their races, and their notices.
#include <thread>

#include "postgres_backend.hpp"
#include "sqlite/schema.hpp"
#include "store_fixture.hpp"

namespace sebaris::store {
namespace {

class Sharing : public StoreFixture {
protected:
    Sharing() {
        auto made = std::make_unique<PostgresBackend>();
        postgres = made.get();
        use(std::move(made));
        other = backend->open();
    }

    Store& either(int turn) { return turn % 2 == 0 ? *store : *other; }

    void beat_until(const std::string& sql) {
        while (backend->ask(sql) == 0) {
            await(store->heartbeat());
            std::this_thread::sleep_for(50ms);
        }
    }

    PostgresBackend* postgres = nullptr;
    std::unique_ptr<Store> other;
};

TEST_F(Sharing, TheSchemaHasEveryColumnOfSqlites) {
    SqliteConnection sqlite(":memory:", SqliteConnection::Mode::write);
    migrate(sqlite, 0);
    constexpr Sql columns = R"(
        SELECT printf('SELECT count(%s) FROM %s', c.name, t.name)
        FROM sqlite_schema t, pragma_table_info(t.name) c
        WHERE t.type = 'table' AND t.name NOT IN ('serial', 'sqlite_sequence'))";

    std::string script;
    for (const std::string& query : sqlite.query(columns).all<std::string>()) {
        script += query + ';';
    }
    EXPECT_EQ(backend->ask(script + "SELECT version FROM sebaris_schema"), migrations().size());
}

TEST_F(Sharing, OfThoseWhoRaceForANameOneGetsItAndTheRestAreRefused) {
    for (int turn = 0; turn < 8; ++turn) {
        start(
            either(turn).accounts().add_account(account_named("ana"), login(std::to_string(turn))));
    }
    await_started();

    EXPECT_THAT(failures, IsEmpty());
    EXPECT_EQ(backend->ask("SELECT count(*) FROM tokens"), 1);
}

TEST_F(Sharing, OfMovesThatRaceOneIsStoredInEachGame) {
    const PlayerId ana = add("ana");
    std::vector<GameWrite> created;
    created.reserve(20);
    for (int game = 0; game < 20; ++game) {
        created.push_back(create(new_game(std::to_string(game), ana, PlayerId::computer)));
    }
    await(store->heartbeat());
    await(other->heartbeat());

    for (int turn = 0; turn < 4; ++turn) {
        for (const GameWrite& game : created) {
            start(either(turn).games().append(then(game, Placed{.move = *Point::at(turn, 0)}),
                                              std::nullopt));
        }
        std::ranges::reverse(created);
    }
    await_started();

    EXPECT_THAT(failures, IsEmpty());
    EXPECT_EQ(backend->ask("SELECT count(*) FROM events"), 40);
    EXPECT_EQ(backend->ask("SELECT sum(seq) FROM games"), 40);
}

TEST_F(Sharing, WinsThatAreSettledEverywhereAtOncePayOnceAndAddUp) {
    const std::array players{add("ana"), add("ben"), add("cy")};
    std::vector<ClaimedWin> claims;
    for (int win = 0; win < 20; ++win) {
        claims.push_back(new_claim(players.at(win % 3)));
        await(points().add_claim(claims.back(), 100));
    }

    for (const ClaimedWin& claim : claims) {
        start(points().settle_claim(claim.id, true));
        start(other->points().settle_claim(claim.id, true));
    }
    await_started();

    EXPECT_THAT(failures, IsEmpty());
    EXPECT_EQ(backend->ask("SELECT sum(points) FROM tallies WHERE period = 'all'"), 200);
    EXPECT_EQ(await(points().achievements_of(players[2])).rank, 3);

    beat_until("SELECT count(*) = 0 FROM rank_changes");
    EXPECT_EQ(await(points().achievements_of(players[2])).rank, 3);
    EXPECT_EQ(await(points().achievements_of(players[1])).rank, 1);
}

TEST_F(Sharing, RatedGamesThatEndAtOnceAllCount) {
    const std::array players{add("ana"), add("ben")};
    std::vector<GameWrite> endings;
    for (int game = 0; game < 10; ++game) {
        endings.push_back(ending(create(
            new_game(std::to_string(game), players.at(game % 2), players.at(1 - game % 2)))));
        endings.back().rated = {Seat::first, today};
    }

    for (int game = 0; game < 10; ++game) {
        start(either(game).games().append(endings[game], std::nullopt));
    }
    await_started();

    EXPECT_THAT(failures, IsEmpty());
    EXPECT_EQ(backend->ask("SELECT sum(games) FROM ratings"), 20);
}

TEST_F(Sharing, AClaimWaitsForAnEarlierOneOfTheSameGame) {
    const ClaimedWin first = new_claim(add("ana"));
    ClaimedWin copied = new_claim(add("ben"));
    copied.win = first.win;
    await(points().add_claim(first, 5));
    await(points().add_claim(copied, 5));

    EXPECT_EQ(await(points().lease_claim(at(1h))).value().id, first.id);
    EXPECT_FALSE(await(other->points().lease_claim(at(1h))));

    await(points().settle_claim(first.id, true));
    EXPECT_EQ(await(other->points().lease_claim(at(1h))).value().id, copied.id);
}

TEST_F(Sharing, ASilentServerLosesItsPlayersAndLeasesAndCannotWriteOldEvents) {
    const PlayerId ana = add("ana");
    const PlayerId ben = add("ben");
    const GameWrite game = create(new_game("g", ana, ben));
    await(lobby().set_connected(ben, true));
    for (const PlayerId player : {ana, ben}) {
        await(other->lobby().set_connected(player, true));
        await(other->lobby().add_seek(seek_of(player, player == ana ? "a" : "b"), std::nullopt, 3));
    }
    await(points().add_claim(new_claim(ana), 5));
    ASSERT_TRUE(await(other->points().lease_claim(at(1h))));

    beat_until("SELECT count(*) = 1 FROM nodes");

    EXPECT_TRUE(await(lobby().away_since(ana)));
    EXPECT_FALSE(await(lobby().away_since(ben)));
    EXPECT_THAT(open_seek_ids(), ElementsAre("b"));
    EXPECT_TRUE(await(points().lease_claim(at(1h))));

    const GameWrite moved = then(game, Placed{.move = *Point::at(7, 7)});
    EXPECT_TRUE(other->is_stalled());
    EXPECT_THROW(await(other->games().append(moved, std::nullopt)), StoreUnavailable);

    // Its old connection may not have closed yet, and then fails the first beat.
    start(other->heartbeat());
    await_started();
    await(other->heartbeat());
    EXPECT_TRUE(await(other->games().append(moved, std::nullopt)).stored);
}

TEST_F(Sharing, ChatOfAnyLengthReachesTheOtherServerAsItWasSaid) {
    notice::Chat said{.from = "Guest~1", .text = "a b\n\"五\" \\ {}", .by_player = true};
    for (int player = 1; player < 5'000; ++player) {
        said.hidden_from.push_back(PlayerId{player});
    }

    std::optional<notice::Chat> heard;
    const auto subscription = postgres->buses.at(1)->subscribe("g"s, [&](const Notice& each) {
        if (const auto* chat = std::get_if<notice::Chat>(&each)) heard = *chat;
    });
    postgres->buses.at(0)->publish("g"s, said);
    while (!heard) {
        backend->step();
    }

    EXPECT_EQ(std::tie(heard->from, heard->text, heard->by_player, heard->hidden_from),
              std::tie(said.from, said.text, said.by_player, said.hidden_from));
}

}  // namespace
}  // namespace sebaris::store
