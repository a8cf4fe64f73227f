// One address cannot spoil it for the rest: it waits its turn, and pays for what it reads.
#include "sebaris/core/api/costs.hpp"

#include "feature_test.hpp"

namespace sebaris::server::simulation {
namespace {

class Fairness : public FeatureTest {
protected:
    static constexpr const char* greedy = "192.0.2.1";
    static constexpr const char* elsewhere = "192.0.2.2";

    static std::vector<std::string> twenty_moves() {
        std::vector<std::string> moves;
        for (const char column : std::string_view("acegikmo")) {
            for (const char row : std::string_view("135")) {
                moves.push_back({column, row});
            }
        }
        moves.resize(20);
        return moves;
    }

    static int count_taken(const std::vector<Player*>& players, const std::string& type) {
        std::size_t count = 0;
        for (Player* each : players) {
            count += each->take(type).size();
        }
        return static_cast<int>(count);
    }

    /// Leaves the address with nothing to spare, and nothing overdrawn.
    void use_up_reading(const std::string& address) {
        server.wait(10s);
        server.context().service<Costs>().charge(address, std::size_t{1'024} * reading_rate.burst);
    }

    /// How many moves the computer makes for the hoarders, who ask for 24, before it answers one
    /// that `other` makes afterwards.
    int moves_served_before(Player& other, const std::vector<Player*>& hoarders) {
        const Json terms{{"computer", "easy"}, {"color", "black"}};
        std::vector<std::pair<Player*, Json>> games;
        for (std::size_t count = 0; count < 24; ++count) {
            Player* hoarder = hoarders[count % hoarders.size()];
            games.emplace_back(hoarder, hoarder->send("create", terms).at("game"));
        }
        games.emplace_back(&other, other.send("create", terms).at("game"));

        for (const auto& [mover, game] : games) {
            mover->send("move", {{"game", game}, {"ply", 0}, {"at", "h8"}});
        }
        const int early = count_taken(hoarders, "moved");
        for (std::size_t heard = 0; heard < 2; heard += other.take("moved").size()) {
            server.step(1);
        }
        const int before = count_taken(hoarders, "moved");

        server.wait(20s);
        const int after = count_taken(hoarders, "moved");
        EXPECT_GT(after, 12);
        EXPECT_EQ(early + before + after, 2 * 24);
        return before;
    }
};

TEST_F(Fairness, TheComputerServesAddressesInTurn) {
    std::vector<Player*> hoarders(8);
    std::ranges::generate(hoarders, [&] { return &guest(greedy); });

    EXPECT_LE(moves_served_before(guest(elsewhere), hoarders), 2);
}

TEST_F(Fairness, TheComputerServesThePlayersAtOneAddressInTurn) {
    EXPECT_LE(moves_served_before(guest(greedy), {&guest(greedy)}), 2);
}

TEST_F(Fairness, PasswordsAreHashedForAddressesInTurn) {
    Player& flood = stranger(1, greedy);
    const std::string_view letters = "abcdefghjk";
    const auto count_registered = [&] {
        return std::ranges::count_if(letters, [&](char letter) {
            return flood.ask("GET", std::string("/players/pupil") + letter).status == 200;
        });
    };
    for (const char letter : letters) {
        const Json body{{"name", std::string("pupil") + letter}, {"password", password}};
        flood.start_asking("POST", "/accounts", body);
    }

    player("ana", 1, elsewhere);

    EXPECT_LT(count_registered(), 6);
    server.wait(10s);
    EXPECT_EQ(count_registered(), std::ssize(letters));
}

TEST_F(Fairness, WatchesAreServedForAddressesInTurn) {
    const Json watch{{"game", begin_game(guest(), guest(), Json::object(), {"h8"})}, {"since", 0}};
    std::vector<Player*> flood(20);
    std::ranges::generate(flood, [&] { return &stranger(1, greedy); });
    Player& other = stranger(1, elsewhere);

    for (Player* each : flood) {
        each->start_sending("watch", watch);
    }
    other.start_sending("watch", watch);
    while (other.take("ok").empty()) {
        server.step(1);
    }

    EXPECT_EQ(count_taken(flood, "ok"), 1);
    server.wait(1ms);
    EXPECT_EQ(count_taken(flood, "ok"), 19);
}

TEST_F(Fairness, AnAddressHasOneRequestAtATimeInTheQueueOfReads) {
    Player& flood = guest(greedy);
    Player& other = guest(elsewhere);
    const std::int64_t& waiting = server.context().database.load().waiting_reads;
    const std::int64_t before = waiting;

    for (int count = 0; count < 20; ++count) {
        flood.start_asking("GET", "/lobby");
    }
    EXPECT_EQ(waiting, before + 1);

    other.start_asking("GET", "/lobby");
    EXPECT_EQ(waiting, before + 2);
}

TEST_F(Fairness, ListsAndExportsAreChargedByTheirSize) {
    Player& ana = player("ana", 1, greedy);
    Player& ben = player("ben", 1, elsewhere);
    std::string game;
    for (int count = 0; count < 10; ++count) {
        game = begin_game(ana, ben, Json::object(), {"h8", "h9"});
        ana.send("resign", {{"game", game}});
    }

    for (const char* costly : {"/players/ana/games", "/me/export"}) {
        use_up_reading(greedy);
        EXPECT_EQ(ana.ask("GET", "/players/ben").status, 200);
        EXPECT_EQ(ana.ask("GET", costly).status, 200);

        const Reply refused = ana.ask("GET", "/games/" + game + "/record");
        EXPECT_EQ(refused.status, 429);
        EXPECT_THAT(refused.body.value("detail", ""), HasSubstr("reads"));
        EXPECT_EQ(ben.ask("GET", costly).status, 200);

        server.wait(70s);
        EXPECT_EQ(ana.ask("GET", costly).status, 200);
    }
}

TEST_F(Fairness, AnAddressThatHasReadTooMuchGetsStatesAndPlaysOn) {
    Player& ana = guest(greedy);
    Player& far_off = stranger(1, elsewhere);
    Player& classmate = stranger(1, greedy);
    const std::string game = begin_game(ana, guest(elsewhere), Json::object(), twenty_moves());
    const auto moves_told_to = [&](Player& watcher) {
        EXPECT_EQ(watcher.send("watch", {{"game", game}, {"since", 0}})["type"], "ok");
        return watcher.take("moved").size();
    };
    use_up_reading(greedy);

    EXPECT_EQ(moves_told_to(classmate), 20);
    EXPECT_EQ(moves_told_to(classmate), 0);
    EXPECT_EQ(classmate.take("state").back()["moves"].size(), 20);
    EXPECT_EQ(ana.send("move", {{"game", game}, {"ply", 20}, {"at", "h8"}})["type"], "ok");
    EXPECT_EQ(moves_told_to(far_off), 21);
}

TEST_F(Fairness, RefusedCommandsAreChargedAndThenTakeTurns) {
    std::vector<Player*> flood(10);
    std::ranges::generate(flood, [&] { return &guest(greedy); });
    use_up_reading(greedy);
    EXPECT_EQ(flood.front()->send("resign", {{"game", "none"}})["code"], "no_such_game");

    const std::int64_t& waiting = server.context().database.load().waiting_reads;
    const std::int64_t before = waiting;
    for (Player* each : flood) {
        each->start_sending("resign", {{"game", "none"}});
    }
    EXPECT_EQ(waiting, before + 1);

    // One that hangs up while it waits is passed over.
    flood.back()->hang_up();
    flood.pop_back();
    server.wait(1ms);
    EXPECT_EQ(count_taken(flood, "error"), 9);
}

TEST_F(Fairness, AClassOfFortyPlaysAndReadsAtOnceAndMeetsNoLimit) {
    std::vector<Player*> pupils(40);
    std::ranges::generate(pupils, [&] { return &guest(greedy); });

    for (Player* pupil : pupils) {
        const Json game = pupil->send("create", {{"computer", "easy"}, {"color", "white"}})["game"];
        EXPECT_EQ(pupil->send("watch", {{"game", game}, {"since", 0}})["type"], "ok");
        for (const char* target : {"/me", "/lobby", "/leaderboard"}) {
            EXPECT_EQ(pupil->ask("GET", target).status, 200);
        }
    }
    server.wait(20s);

    for (Player* pupil : pupils) {
        const std::string name = pupil->ask("GET", "/me").body.at("name");
        const Json games = pupil->ask("GET", "/players/" + name + "/games").body.at("games");
        EXPECT_EQ(games.at(0)["moves"].size(), 1);
    }
}

}  // namespace
}  // namespace sebaris::server::simulation
