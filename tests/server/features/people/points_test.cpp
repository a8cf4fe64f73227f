// Points and ratings, as the hooks of games and the calendar move them.
#include "sebaris/ai/computer.hpp"
#include "sebaris/points/results.hpp"
#include "sebaris/rules/notation.hpp"

#include "easy_win.hpp"
#include "feature_test.hpp"

namespace sebaris::server::simulation {
namespace {

using Points = FeatureTest;

TEST_F(Points, AWinLeavesTheMonthsBoardWhenTheMonthEnds) {
    Player& ana = player("ana");
    EXPECT_EQ(ana.ask("POST", "/results", win_over_easy()).status, 202);
    server.wait(5s);
    EXPECT_EQ(ana.ask("GET", "/leaderboard?period=month").body["entries"].at(0)["points"], 10);

    // The timeline begins a minute before a new year.
    server.wait(1min);
    EXPECT_EQ(ana.ask("GET", "/leaderboard?period=month").body["entries"], Json::array());
    EXPECT_EQ(ana.ask("GET", "/leaderboard").body["entries"].at(0)["points"], 10);
}

TEST_F(Points, OneGamePaysOnceInWhicheverEditionsItIsSent) {
    Player& ana = player("ana");
    Player& ben = player("ben");
    Json win = win_over_easy();

    // Easy plays alike in every edition, so each of these replays.
    std::vector<std::string> verdicts;
    for (const int edition : ai::editions()) {
        win["edition"] = edition;
        for (Player* sender : {&ana, &ben}) {
            const std::string id = sender->ask("POST", "/results", win).body.at("id");
            server.wait(5s);
            const Json reason = ana.ask("GET", "/results/" + id).body["reason"];
            verdicts.push_back(reason.is_null() ? "paid" : reason);
        }
    }

    std::vector<std::string> once(2 * ai::editions().size(), "duplicate");
    once.front() = "paid";
    EXPECT_EQ(verdicts, once);
    EXPECT_EQ(ana.ask("GET", "/me").body["points"], 10);
}

class Replays : public FeatureTest {
protected:
    static constexpr int room = 16;

    Replays() : FeatureTest({.quotas = {{points::pending_results_of_address.name, room}}}) {}

    Json verdict_on(const std::string& id) { return reader_.ask("GET", "/results/" + id).body; }

private:
    Player& reader_ = stranger();
};

TEST_F(Replays, AddressesTakeTurnsAndOneCannotFillTheQueue) {
    const Json copied = win_over_easy();
    std::vector<std::string> copies;
    Reply receipt;
    while ((receipt = guest("192.0.2.1").ask("POST", "/results", copied)).status == 202) {
        copies.push_back(receipt.body.at("id"));
        ASSERT_LT(copies.size(), 2 * room);
    }
    EXPECT_EQ(receipt.status, 429);
    ASSERT_GE(copies.size(), room);

    receipt = guest("192.0.2.2").ask("POST", "/results", win_over_easy(1'000));
    while (verdict_on(receipt.body.at("id"))["status"] == "pending") {
        server.wait(20ms);
    }
    EXPECT_EQ(verdict_on(receipt.body.at("id"))["status"], "accepted");
    EXPECT_EQ(verdict_on(copies.at(room / 2))["status"], "pending");

    server.wait(20s);
    EXPECT_EQ(verdict_on(copies.front())["status"], "accepted");
    EXPECT_EQ(verdict_on(copies.back())["reason"], "duplicate");
}

/// Sends a win that Easy never lost, and gives the status once it has been judged.
int claim_falsely(SimulatedServer& server, Player& liar, int seed) {
    const Json moves{"h8", "a1", "h9", "a2", "h10", "a3", "h11", "a15", "h12"};
    const Json win{
        {"edition", 1}, {"level", "easy"}, {"color", "black"}, {"seed", seed}, {"moves", moves}};
    const int status = liar.ask("POST", "/results", win).status;
    server.wait(500ms);
    return status;
}

TEST_F(Points, FalseClaimsStopTheirSenderAndThenTheirAddress) {
    int taken = 0;
    for (int liars = 0; liars < 6; ++liars) {
        Player& liar = guest("192.0.2.1");
        const int before = taken;
        while (taken < 200 && claim_falsely(server, liar, taken) == 202) {
            ++taken;
        }
        EXPECT_LE(taken - before, 21);
    }

    EXPECT_THAT(taken, testing::AllOf(testing::Ge(100), testing::Le(110)));
    EXPECT_EQ(guest("192.0.2.2").ask("POST", "/results", win_over_easy()).status, 202);
}

TEST_F(Points, OnlyARatedGameThatIsUnderWayMovesRatings) {
    Player& ana = player("ana");
    Player& ben = player("ben");
    ben.send("resign", {{"game", begin_game(ana, ben, Json::object(), {"h8", "h9"})}});
    ben.send("abort", {{"game", begin_game(ana, ben, {{"rated", true}}, {"h8"})}});
    EXPECT_EQ(ana.ask("GET", "/me").body["ratings"], Json::array());

    ben.send("resign", {{"game", begin_game(ana, ben, {{"rated", true}}, {"h8", "h9"})}});
    const int change = ana.take("ended").back()["ratings"]["black"]["change"];
    EXPECT_GT(change, 0);
    EXPECT_EQ(ana.ask("GET", "/me").body["ratings"].at(0)["rating"], 1500 + change);
}

class Ratings : public FeatureTest {
protected:
    /// Ben resigns thirty rated games after these moves, in turns with Ana if `by_turns`.
    void resign_many(const std::vector<std::string>& moves, bool by_turns) {
        for (int round = 0; round < 30; ++round) {
            Player& loser = by_turns && round % 2 == 1 ? ana : ben;
            loser.send("resign", {{"game", begin_game(ana, ben, {{"rated", true}}, moves)}});
            server.wait(1min);
        }
    }

    Json board(const std::string& query = "") {
        return ana.ask("GET", "/leaderboard?board=rating" + query).body["entries"];
    }
    static int rating_of(Player& who) { return who.ask("GET", "/me").body["ratings"][0]["rating"]; }

    Player& ana = player("ana");
    Player& ben = player("ben");
};

TEST_F(Ratings, ShortGamesCostTheLoserButCannotBeFarmed) {
    resign_many({"h8", "h9"}, false);

    EXPECT_EQ(board(), Json::array());
    EXPECT_EQ(rating_of(ana), 1662);
    EXPECT_LT(rating_of(ben), 1000);
}

TEST_F(Ratings, ShortGamesLostByTurnsPutNobodyOnTheBoardAndMakeNoPoints) {
    resign_many({"a1", "b1", "c1", "d1", "e1", "f1", "g1", "h1"}, true);

    EXPECT_EQ(board(), Json::array());
    EXPECT_LE(rating_of(ana) + rating_of(ben), 3000);
}

TEST_F(Ratings, ProvisionalOnesAreRankedAndMarkedWhenAskedFor) {
    resign_many({"a1", "b1", "c1", "d1", "e1", "f1", "g1", "h1", "i1"}, true);
    ben.send("resign", {{"game", begin_game(player("cy"), ben, {{"rated", true}}, {"h8", "h9"})}});

    const Json all = board("&provisional=true");
    ASSERT_EQ(all.size(), 3);
    EXPECT_EQ(all[0]["name"], "cy");
    EXPECT_EQ(all[0]["provisional"], true);
    EXPECT_EQ(all[1]["provisional"], false);
    EXPECT_EQ(all[1]["rank"], 2);
    EXPECT_EQ(board().at(0)["rank"], 1);
    EXPECT_EQ(board().size(), 2);
}

TEST_F(Ratings, AnAccountThatBecomesABotMovesToTheBotsBoardWhereNoHouseBotIs) {
    resign_many({"a1", "b1", "c1", "d1", "e1", "f1", "g1", "h1", "i1"}, true);
    ben.ask("POST", "/me/bot");

    const Json game =
        ben.send("challenge", {{"name", "Bot~Tupai"}, {"color", "black"}, {"rated", true}})["game"];
    ben.send("move", {{"game", game}, {"ply", 0}, {"at", "h8"}});
    server.wait(3s);
    ben.send("resign", {{"game", game}});

    for (const std::string query : {"", "&provisional=true"}) {
        ASSERT_EQ(board(query).size(), 1);
        ASSERT_EQ(board(query + "&bots=true").size(), 1);
        EXPECT_EQ(board(query + "&bots=true")[0]["rating"], rating_of(ben));
    }
    EXPECT_EQ(ana.ask("GET", "/leaderboard?bots=true").status, 400);
}

TEST_F(Ratings, GamesOfNineStonesCountInFull) {
    resign_many({"a1", "b1", "c1", "d1", "e1", "f1", "g1", "h1", "i1"}, true);

    EXPECT_EQ(board().size(), 2);
}

}  // namespace
}  // namespace sebaris::server::simulation
