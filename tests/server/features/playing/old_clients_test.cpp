// What a client is kept from when its protocol is too old.
#include "sebaris/games/protocol_gate.hpp"

#include "feature_test.hpp"

namespace sebaris::server::simulation {
namespace {

class OldClients : public FeatureTest {
protected:
    const Json later{{"rule", "renju"}, {"opening", "soosyrv8"}};
    Player& ana = player("ana", 2);
    Player& ben = player("ben", 2);
    Player& old = player("old", 1);
};

TEST_F(OldClients, ListsLeaveOutWhatTheyCannotRead) {
    const std::string plain = begin_game(ana, ben);
    begin_game(ana, ben, later);
    ana.send("seek");
    ana.send("seek", later);
    old.send("watch_lobby");
    ben.send("watch_lobby");
    server.wait(1s);

    for (const Json& lobby : {old.take("lobby").back(), old.ask("GET", "/lobby").body}) {
        ASSERT_EQ(lobby["games"].size(), 1);
        EXPECT_EQ(lobby["games"][0]["game"], plain);
        ASSERT_EQ(lobby["seeks"].size(), 1);
        EXPECT_EQ(lobby["seeks"][0]["opening"], "free");
    }
    for (const Json& lobby : {ben.take("lobby").back(), old.ask("GET", "/lobby?protocol=2").body}) {
        EXPECT_EQ(lobby["games"].size(), 2);
        EXPECT_EQ(lobby["seeks"].size(), 2);
    }
    EXPECT_EQ(old.ask("GET", "/players/ana/games").body["games"].size(), 1);
    EXPECT_EQ(old.ask("GET", "/players/ana/games?protocol=2").body["games"].size(), 2);
}

TEST_F(OldClients, AnExportLeavesOutNothing) {
    begin_game(ana, ben, later);

    EXPECT_EQ(ana.ask("GET", "/me/export").body["games"].at(0)["opening"], "soosyrv8");
}

TEST_F(OldClients, AProfileLeavesOutTheRatingUnderALaterRule) {
    server.context().service<games::ProtocolGate>().require(Rule::renju, 2);
    const Json renju{{"rule", "renju"}, {"rated", true}};
    ben.send("resign", {{"game", begin_game(ana, ben, renju, {"h8", "h9"})}});

    for (const std::string path : {"/me", "/players/ana"}) {
        EXPECT_EQ(ana.ask("GET", path).body["ratings"].size(), 0);
        EXPECT_EQ(ana.ask("GET", path + "?protocol=2").body["ratings"].size(), 1);
    }
    EXPECT_EQ(ana.ask("GET", "/me/export").body["profile"]["ratings"].size(), 1);
}

TEST_F(OldClients, AskingForSuchAGameIsRefused) {
    const std::string game = ana.send("create", later).at("game");
    const std::string seek = ana.send("seek", later).at("seek");

    const std::map<std::string, Json> commands{
        {"create", later},
        {"seek", later},
        {"challenge", {{"name", "ana"}, {"rule", "renju"}, {"opening", "taraguchi10"}}},
        {"accept_seek", {{"seek", seek}}},
        {"join", {{"game", game}}},
        {"watch", {{"game", game}}},
        {"resign", {{"game", game}}},
        {"claim", {{"game", game}}},
        {"chat", {{"game", game}, {"text", "hello"}}}};
    for (const auto& [type, fields] : commands) {
        EXPECT_EQ(old.send(type, fields)["code"], "client_outdated") << type;
    }
    EXPECT_THAT(old.take("state"), IsEmpty());

    for (const std::string& path : {"/games/" + game, "/games/" + game + "/record"}) {
        const Reply refused = old.ask("GET", path);
        EXPECT_EQ(refused.status, 409);
        EXPECT_EQ(refused.body["code"], "client_outdated");
        EXPECT_EQ(old.ask("GET", path + "?protocol=2").status, 200);
    }
}

TEST_F(OldClients, APlayersOldSocketHearsNothingOfWhatTheirNewOneDoes) {
    Player& anas_old = stranger(1);
    anas_old.send("hello", {{"token", ana.token}});
    const std::string plain = begin_game(ana, ben);
    begin_game(ana, ben, later);
    ben.send("challenge", {{"name", "ana"}, {"rule", "renju"}, {"opening", "taraguchi10"}});

    EXPECT_EQ(anas_old.send("hello", {{"token", ana.token}})["games"], Json::array({plain}));
    EXPECT_EQ(anas_old.take("started").size(), 1);
    EXPECT_EQ(anas_old.take("state").size(), 1);
    EXPECT_THAT(anas_old.take("challenge"), IsEmpty());

    EXPECT_EQ(ana.take("challenge").size(), 1);
    EXPECT_EQ(ana.send("hello", {{"token", ana.token}})["games"].size(), 2);
}

TEST_F(OldClients, ALaterVersionIsTakenForThisServersAndAnythingElseIsRefused) {
    const std::string game = begin_game(ana, ben, later);
    EXPECT_EQ(old.ask("GET", "/games/" + game + "?protocol=99").status, 200);

    for (const std::string version : {"0", "-1", "two", "2.0"}) {
        EXPECT_THAT(old.ask("GET", "/lobby?protocol=" + version).body["detail"],
                    HasSubstr("protocol"));
        EXPECT_EQ(server.connect({{"protocol", version}}).error().status, 400);
    }
}

}  // namespace
}  // namespace sebaris::server::simulation
