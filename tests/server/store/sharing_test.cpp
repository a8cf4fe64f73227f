// Two servers' stores on one PostgreSQL: their races, and their notices.
#include <thread>

#include "sebaris/games/events.hpp"
#include "sebaris/games/sql/seats.hpp"
#include "sebaris/points/sql/boards.hpp"

#include "postgres_backend.hpp"
#include "sqlite/schema.hpp"
#include "store_fixture.hpp"

namespace sebaris::server::store {
namespace {

class Sharing : public StoreFixture {
protected:
    Sharing() {
        auto made = std::make_unique<PostgresBackend>();
        postgres = made.get();
        use(std::move(made));
        other = backend->open();
        other_logs = std::make_unique<LogStore>(*other, *backend);
    }

    Database& either(int turn) { return turn % 2 == 0 ? *store : *other; }
    LogStore& logs_of(int turn) { return turn % 2 == 0 ? *logs : *other_logs; }

    void beat_until(const std::string& sql) {
        while (backend->ask(sql) == 0) {
            await(store->heartbeat());
            std::this_thread::sleep_for(50ms);
        }
    }

    PostgresBackend* postgres = nullptr;
    std::unique_ptr<Database> other;
    std::unique_ptr<LogStore> other_logs;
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
        start(add_to(either(turn), account_named("ana"), login(std::to_string(turn))));
    }
    await_started();

    EXPECT_THAT(failures, IsEmpty());
    EXPECT_EQ(backend->ask("SELECT count(*) FROM tokens"), 1);
}

TEST_F(Sharing, RequestsThatRaceOnBothServersStayWithinTheirQuotas) {
    const PlayerId ana = add("ana");
    const Account account = await(store->read(find_account, ana)).value();
    const Precondition has_seat = [ana](Connection& db) {
        return objection_to_seating(db, {.asker = ana, .most_games = 3});
    };
    std::array<PlayerId, 8> others{};
    for (int turn = 0; turn < 8; ++turn) {
        others.at(turn) = add("other" + std::to_string(turn));
    }

    await(store->heartbeat());
    await(other->heartbeat());
    for (int turn = 0; turn < 8; ++turn) {
        const std::string id = std::to_string(turn);
        start(logs_of(turn).create_game(
            {.write = new_game(id, ana, std::nullopt), .precondition = has_seat}));
        start(either(turn).write(add_personal_token, account, personal_token(id), 3));
        start(either(turn).write(block, ana, others.at(turn), 3));
    }
    await_started();

    EXPECT_THAT(failures, IsEmpty());
    EXPECT_EQ(backend->ask("SELECT count(*) FROM games"), 3);
    EXPECT_EQ(backend->ask("SELECT count(*) FROM tokens WHERE personal = 1"), 3);
    EXPECT_EQ(backend->ask("SELECT count(*) FROM blocks"), 3);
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
            start(logs_of(turn).append(then(game, Placed{.move = *Point::at(turn, 0)}),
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
        await(store->write(add_claim, claims.back(), 100));
    }

    for (const ClaimedWin& claim : claims) {
        start(store->write(settle_claim, claim.id, true));
        start(other->write(settle_claim, claim.id, true));
    }
    await_started();

    EXPECT_THAT(failures, IsEmpty());
    EXPECT_EQ(backend->ask("SELECT sum(points) FROM tallies WHERE period = 'all'"), 200);
    EXPECT_EQ(await(store->read(achievements_of, players[2])).rank, 3);

    await(store->write(fold_rank_changes));
    EXPECT_FALSE(await(other->read(has_rank_changes)));
    EXPECT_EQ(await(store->read(achievements_of, players[2])).rank, 3);
    EXPECT_EQ(await(store->read(achievements_of, players[1])).rank, 1);
}

TEST_F(Sharing, RatedGamesThatEndAtOnceAllCount) {
    const std::array players{add("ana"), add("ben")};
    std::vector<GameWrite> endings;
    for (int game = 0; game < 10; ++game) {
        endings.push_back(rated_ending(
            create(new_game(std::to_string(game), players.at(game % 2), players.at(1 - game % 2))),
            Seat::first));
    }

    for (int game = 0; game < 10; ++game) {
        start(logs_of(game).append(endings[game], std::nullopt));
    }
    await_started();

    EXPECT_THAT(failures, IsEmpty());
    EXPECT_EQ(backend->ask("SELECT sum(games) FROM ratings"), 20);
}

TEST_F(Sharing, AClaimWaitsForAnEarlierOneOfTheSameGame) {
    const ClaimedWin first = new_claim(add("ana"));
    ClaimedWin copied = new_claim(add("ben"));
    copied.win = first.win;
    await(store->write(add_claim, first, 5));
    await(store->write(add_claim, copied, 5));

    EXPECT_EQ(await(lease(*store, at(1h))).value().id, first.id);
    EXPECT_FALSE(await(lease(*other, at(1h))));

    await(store->write(settle_claim, first.id, true));
    EXPECT_EQ(await(lease(*other, at(1h))).value().id, copied.id);
}

TEST_F(Sharing, ASilentServerLosesItsPlayersAndLeasesAndCannotWriteOldEvents) {
    const PlayerId ana = add("ana");
    const PlayerId ben = add("ben");
    const GameWrite game = create(new_game("g", ana, ben));
    await(set_connected(*store, ben, 1));
    for (const PlayerId player : {ana, ben}) {
        await(set_connected(*other, player, 1));
        await(other->write(add_seek, seek_of(player, player == ana ? "a" : "b"), std::nullopt, 3));
    }
    await(store->write(add_claim, new_claim(ana), 5));
    ASSERT_TRUE(await(lease(*other, at(1h))));

    beat_until("SELECT count(*) = 1 FROM nodes");

    EXPECT_TRUE(await(away_since(*store, ana)));
    EXPECT_FALSE(await(away_since(*store, ben)));
    EXPECT_THAT(open_seek_ids(), ElementsAre("b"));
    EXPECT_TRUE(await(lease(*store, at(1h))));

    const GameWrite moved = then(game, Placed{.move = *Point::at(7, 7)});
    EXPECT_TRUE(other->is_stalled());
    EXPECT_THROW(await(logs_of(1).append(moved, std::nullopt)), StoreUnavailable);

    // Its old connection may not have closed yet, and then fails the first beat.
    start(other->heartbeat());
    await_started();
    await(other->heartbeat());
    EXPECT_TRUE(await(logs_of(1).append(moved, std::nullopt)).stored);
}

TEST_F(Sharing, ChatOfAnyLengthReachesTheOtherServerAsItWasSaid) {
    notice::Chat said{{7, "Guest~1", "a b\n\"五\" \\ {}", true, today}};
    for (int player = 1; player < 5'000; ++player) {
        said.hidden_from.push_back(PlayerId{player});
    }

    std::optional<notice::Chat> heard;
    const auto subscription = postgres->buses.at(1)->subscribe("g"s, [&](const Notice& each) {
        if (each.is<notice::Chat>()) heard = each.as<notice::Chat>();
    });
    postgres->buses.at(0)->publish("g"s, said);
    while (!heard) {
        backend->step();
    }

    const auto fields = [](const notice::Chat& chat) {
        const auto& [number, speaker, text, by_player, said_at] = chat.line;
        return std::tuple(number, speaker, text, by_player, said_at, chat.hidden_from);
    };
    EXPECT_EQ(fields(*heard), fields(said));
}

TEST_F(Sharing, NoticesAreTheLinesThatReleasedServersSend) {
    std::vector<std::string> heard;
    std::vector<Bus::Subscription> subscriptions;
    for (const Topic& topic : {Topic(), Topic(PlayerId{7}), Topic("g"s)}) {
        subscriptions.push_back(
            postgres->buses.at(1)->subscribe(topic, [&, topic](const Notice& each) {
                if (each.is<notice::Missed>()) return;
                heard.push_back(topic.name + '/' + std::string(each.kind) + '/' +
                                std::string(each.details));
            }));
    }

    backend->ask(R"(SELECT pg_notify('sebaris_' || 'nodes'::regclass::oid,
                        E'0 lobby\nadvanced g 3\nstarted 7 g 2\naccount 7\nchat g 61 62 1 9\n'))");
    while (heard.size() < 5) {
        backend->step();
    }

    EXPECT_THAT(heard, ElementsAre("/lobby/", "g/advanced/3", "7/started/g 2", "7/account/",
                                   "g/chat/61 62 1 9"));
    EXPECT_EQ((notice::GameStarted{"g", 2}.details()), "g 2");
    EXPECT_EQ((notice::Chat{{3, "a", "b", true}, {PlayerId{9}}}.details()), "3 61 62 1 0 9");
}

TEST_F(Sharing, AnEventOfANewerSchemaIsNoDamageAndTheServerIsToldToStop) {
    bool is_told = false;
    const auto subscription = postgres->buses.at(0)->subscribe({}, [&](const Notice& each) {
        if (each.is<notice::SchemaMovedOn>()) is_told = true;
    });
    create(new_game("g", add("ana"), PlayerId::computer));
    backend->ask(R"(UPDATE events SET body = '\x017f00')");

    EXPECT_THROW(await(logs->load_game("g", 0)), DamagedData);
    await(store->heartbeat());
    EXPECT_FALSE(is_told);

    backend->ask("UPDATE sebaris_schema SET version = version + 1");

    EXPECT_THROW(await(logs->load_game("g", 0)), StoreUnavailable);
    await(store->heartbeat());
    EXPECT_TRUE(is_told);
}

}  // namespace
}  // namespace sebaris::server::store
