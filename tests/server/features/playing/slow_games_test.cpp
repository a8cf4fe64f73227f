// Games with days for each move. Here a day lasts a minute.
#include "sebaris/games/quotas.hpp"

#include "feature_test.hpp"

namespace sebaris::server::simulation {
namespace {

class SlowGames : public FeatureTest {
protected:
    SlowGames()
        : FeatureTest(
              {.quotas = {{quota::unfinished_games.name, 2}, {quota::slow_games.name, 7}},
               .waits = {.challenge = 10s, .rematch = 10s, .day = 1min, .slow_offer = 3min}}) {}

    static Json days(int count) { return {{"clock", {{"days", count}}}}; }

    Json state_of(const std::string& game) {
        return ana.ask("GET", "/games/" + game + "?protocol=2").body;
    }

    Json own_seeks() { return ana.ask("GET", "/me/seeks").body["seeks"]; }

    const Json timed{{"clock", {{"initial_s", 600}, {"increment_s", 0}}}};
    Player& ana = player("ana", 2);
    Player& ben = player("ben", 2);
};

TEST_F(SlowGames, EachMoveHasItsDaysAfreshUntilTheFlagFalls) {
    const std::string game = begin_game(ana, ben, days(2), {"h8", "h9"});
    EXPECT_EQ(state_of(game)["clock"], days(2)["clock"]);

    server.wait(100s);
    EXPECT_NEAR(state_of(game)["clocks"]["black_ms"], 20'000, 100);
    ana.send("move", {{"game", game}, {"ply", 2}, {"at", "i8"}});
    EXPECT_EQ(
        ben.take("moved").back()["clocks"],
        (Json{
            {"black_ms", 120'000}, {"white_ms", 120'000}, {"running", "white"}, {"grace_ms", 0}}));

    server.wait(119s);
    EXPECT_THAT(ana.take("ended"), IsEmpty());
    server.wait(2s);
    const Json ended = ana.take("ended").at(0);
    EXPECT_EQ(ended["reason"], "timeout");
    EXPECT_EQ(ended["winner"], "black");
    EXPECT_EQ(ended["clocks"]["white_ms"], 0);
}

TEST_F(SlowGames, OneThatNobodyStartsIsAbortedAfterTheTimeOfAMove) {
    const std::string game = begin_game(ana, ben, days(1), {"h8"});
    ben.hang_up();

    server.wait(59s);
    EXPECT_EQ(state_of(game)["status"], "playing");
    server.wait(2s);
    EXPECT_EQ(state_of(game)["result"]["reason"], "aborted");
}

TEST_F(SlowGames, CannotBeClaimed) {
    const std::string game = begin_game(ana, ben, days(3), {"h8", "h9"});
    ben.hang_up();
    server.wait(90s);

    EXPECT_THAT(ana.take("presence"), IsEmpty());
    EXPECT_EQ(ana.send("claim", {{"game", game}})["code"], "not_allowed");
}

TEST_F(SlowGames, TakeOneToFourteenDaysAndNoSeconds) {
    const Json both{{"clock", {{"days", 3}, {"initial_s", 60}, {"increment_s", 0}}}};
    for (const Json& terms : {days(0), days(-1), days(15), both}) {
        EXPECT_THAT(ana.send("create", terms)["message"], HasSubstr("days from 1 to 14"));
        EXPECT_EQ(ana.send("seek", terms)["code"], "bad_message");
    }
    EXPECT_EQ(ana.send("create", days(14))["type"], "ok");
}

TEST_F(SlowGames, ManyGoOnBesideATimedGame) {
    ana.send("seek", timed);
    for (int count = 0; count < 7; ++count) {
        const Json seek = ana.send("seek", days(1))["seek"];
        EXPECT_EQ(ben.send("accept_seek", {{"seek", seek}})["type"], "ok");
    }
    EXPECT_THAT(ana.send("create", days(1))["message"], HasSubstr("slow games"));

    ana.take("started");
    EXPECT_EQ(ben.send("seek", timed)["type"], "ok");
    EXPECT_EQ(ana.take("started").size(), 1);
}

TEST_F(SlowGames, WhatIsOfferedOutlastsATimedGameAndTheUsualWaits) {
    const std::string over = begin_game(ana, ben, days(1), {"h8", "h9"});
    ana.send("resign", {{"game", over}});
    ana.send("offer", {{"game", over}, {"what", "rematch"}});
    ana.send("seek", days(1));
    const Json challenge =
        ana.send("challenge", {{"name", "ben"}, {"clock", {{"days", 1}}}})["game"];

    ana.send("seek", timed);
    player("cy").send("seek", timed);
    server.wait(20s);

    EXPECT_EQ(own_seeks().size(), 1);
    EXPECT_EQ(ben.send("join", {{"game", challenge}})["type"], "ok");
    const Json rematch = ben.send("accept", {{"game", over}, {"what", "rematch"}});
    EXPECT_EQ(state_of(rematch.at("game"))["clock"]["days"], 1);
}

TEST_F(SlowGames, ASeekOutlivesItsSocketAndMeetsOnlyItsLike) {
    ana.send("seek");
    ana.send("seek", days(3));
    ana.hang_up();
    server.wait(1s);
    EXPECT_EQ(own_seeks().size(), 1);
    EXPECT_EQ(ana.ask("GET", "/me/export").body["seeks"], own_seeks());

    ben.send("seek");
    ben.send("seek", days(2));
    EXPECT_THAT(ben.take("started"), IsEmpty());
    ben.send("seek", days(3));
    EXPECT_EQ(ben.take("started").size(), 1);
    EXPECT_EQ(own_seeks(), Json::array());
}

TEST_F(SlowGames, ASeekEndsByItsIdOrOfOldAge) {
    const Json seek = ana.send("seek", days(1))["seek"];
    ana.send("seek", days(2));

    ana.send("cancel_seek");
    EXPECT_EQ(own_seeks().size(), 2);
    ana.send("cancel_seek", {{"seek", seek}});
    EXPECT_EQ(own_seeks().size(), 1);

    server.wait(241s);
    EXPECT_EQ(own_seeks(), Json::array());
}

TEST_F(SlowGames, AreKeptFromClientsOfTheFirstProtocol) {
    const std::string game = begin_game(ana, ben, days(1));
    ana.send("seek", days(1));
    ben.send("challenge", {{"name", "ana"}, {"clock", {{"days", 1}}}});

    Player& old = stranger(1);
    EXPECT_EQ(old.send("hello", {{"token", ana.token}})["games"], Json::array());
    EXPECT_THAT(old.take("challenge"), IsEmpty());
    EXPECT_EQ(old.send("watch", {{"game", game}})["code"], "client_outdated");
    EXPECT_EQ(old.send("seek", days(1))["code"], "client_outdated");
    EXPECT_EQ(old.ask("GET", "/lobby").body,
              (Json{{"seeks", Json::array()}, {"games", Json::array()}}));
    EXPECT_EQ(old.ask("GET", "/players/ana/games").body["games"], Json::array());
    EXPECT_EQ(ana.ask("GET", "/me/games").body["games"].size(), 1);
}

}  // namespace
}  // namespace sebaris::server::simulation
