#include <thread>

#include "store_fixture.hpp"

namespace sebaris::server::store {
namespace {

using Restarts = Contract;
INSTANTIATE_TEST_SUITE_P(Store, Restarts, testing::ValuesIn(implementations()),
                         testing::PrintToStringParamName());

TEST_P(Restarts, GameTimeResumesNoEarlierThanTheLastEvent) {
    std::this_thread::sleep_for(5ms);
    GameWrite game = new_game("g", ana, ben);
    game.events[0].at = store->game_time();
    create(game);

    restart();

    ASSERT_FALSE(store->resumptions().empty());
    EXPECT_GE(store->resumptions().back(), game.events[0].at);
    EXPECT_GE(store->game_time(), store->resumptions().back());
}

/// On a clock that the test turns.
class GameTime : public StoreFixture {
protected:
    GameTime() {
        auto simulated = std::make_unique<SimulatedBackend>();
        world = simulated.get();
        use(std::move(simulated));
    }

    /// Lets time pass with a heartbeat twice a second.
    void run_for(Millis time) {
        for (Millis passed{}; passed < time; passed += 500ms) {
            world->uptime += 500ms;
            start(store->heartbeat());
            await_started();
        }
    }

    std::vector<Instant> resumptions() {
        return {store->resumptions().begin(), store->resumptions().end()};
    }

    std::int64_t commits() { return backend->ask("SELECT commits FROM game_time"); }

    SimulatedBackend* world = nullptr;
};

TEST_F(GameTime, RunsWithTheSteadyClockAndAFirstStartIsNoResumption) {
    run_for(10min);
    world->uptime += 123ms;

    EXPECT_EQ(store->game_time(), at(10min + 123ms));
    EXPECT_THAT(resumptions(), IsEmpty());
}

TEST_F(GameTime, StandsStillWhileNoServerRuns) {
    run_for(5s);
    world->uptime += 3h;
    restart();

    EXPECT_EQ(store->game_time(), at(5s));
    EXPECT_THAT(resumptions(), ElementsAre(at(5s)));
}

TEST_F(GameTime, IsSavedByAnyWrite) {
    world->uptime += 1500ms;
    add("ana");
    restart();

    EXPECT_EQ(store->game_time(), at(1500ms));
}

TEST_F(GameTime, StopsWithTheDatabaseAndResumesWhereItStopped) {
    run_for(5s);
    world->down = true;
    run_for(1h);
    EXPECT_EQ(store->game_time(), at(7s));
    EXPECT_THAT(resumptions(), IsEmpty());

    world->down = false;
    run_for(1500ms);
    EXPECT_EQ(store->game_time(), at(8s));

    restart();
    EXPECT_THAT(resumptions(), ElementsAre(at(7s), at(8s)));
}

TEST_F(GameTime, IsNotKeptGoingByReadsOrByWritesThatChangeNothing) {
    for (int second = 0; second < 5; ++second) {
        world->uptime += 1s;
        await(store->read(games_in_play, 1));
        await(lease(*store, at(1h)));
    }

    EXPECT_EQ(store->game_time(), at(2s));
}

TEST_F(GameTime, KeepsOnlyTheLastFewResumptions) {
    for (int round = 0; round < 30; ++round) {
        run_for(1s);
        restart();
    }

    ASSERT_EQ(resumptions().size(), 8);
    EXPECT_EQ(resumptions().front(), at(23s));
    EXPECT_EQ(resumptions().back(), at(30s));
}

TEST_F(GameTime, IsWrittenRarelyByAnIdleServerUntilSomethingHappens) {
    run_for(1min);
    const auto when_idle = commits();
    run_for(10min);
    EXPECT_EQ(commits() - when_idle, 60);

    add("ana");
    const auto when_busy = commits();
    run_for(10s);
    EXPECT_EQ(commits() - when_busy, 20);
}

TEST_F(GameTime, StopsSoonAfterAWriteFailsOnAnIdleServer) {
    run_for(2min);
    world->down = true;
    EXPECT_THROW(add("ana"), StoreUnavailable);
    run_for(1min);

    EXPECT_EQ(store->game_time(), at(2min + 2s));
}

TEST_F(GameTime, StopsSoonAfterAWriteHangsOnAnIdleServer) {
    run_for(2min);
    start(add_to(*store, account_named("ana"), login("ana")));
    for (int beat = 0; beat < 40; ++beat) {
        world->uptime += 500ms;
        start(store->heartbeat());
    }

    EXPECT_EQ(store->game_time(), at(2min + 2500ms));
    await_started();
    EXPECT_EQ(resumptions().size(), 1);
}

TEST_F(GameTime, APlayerIsAwaySinceLeavingButNotSinceBeforeAResumption) {
    const PlayerId ana = add("ana");
    await(set_connected(*store, ana, 1));
    run_for(3s);
    await(set_connected(*store, ana, std::nullopt));
    run_for(3s);
    await(set_connected(*store, ana, std::nullopt));
    await(prune_at(today));
    EXPECT_EQ(await(away_since(*store, ana)), at(3s));

    restart();
    EXPECT_EQ(await(away_since(*store, ana)), at(6s));
    EXPECT_EQ(await(away_since(*store, add("ben"))), at(6s));
}

TEST_F(GameTime, ASimulatedJobMayFailAfterItRan) {
    start(add_to(*store, account_named("ana"), login("ana")));
    const Job job = world->jobs.at(0);
    world->jobs.clear();
    EXPECT_TRUE(job.writes);

    job.run();
    job.finish(true);

    EXPECT_EQ(failures.size(), 1);
    EXPECT_TRUE(await(store->read(find_account_named, "ana")));
}

}  // namespace
}  // namespace sebaris::server::store
