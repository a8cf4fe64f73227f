// Accounts over time, and what their end does to the other features.
#include "feature_test.hpp"

namespace sebaris::server::simulation {
namespace {

class Accounts : public FeatureTest {
protected:
    Accounts() : FeatureTest({.login_life = 90s}) {}
};

TEST_F(Accounts, ALoginLastsWhileItIsUsedAndEndsWhenItIsNot) {
    Player& ana = player("ana");
    for (int use = 0; use < 3; ++use) {
        server.wait(89s);
        EXPECT_EQ(ana.ask("GET", "/me").status, 200);
    }

    server.wait(91s);
    EXPECT_EQ(ana.ask("GET", "/me").body["code"], "unauthorized");
}

TEST_F(Accounts, AfterTenWrongPasswordsTheNextTryWaitsHalfAMinute) {
    Player& ana = player("ana");
    const auto log_in = [&](const std::string& guess) {
        return ana.ask("POST", "/sessions", {{"name", "ana"}, {"password", guess}}).status;
    };

    for (int guess = 0; guess < 10; ++guess) {
        EXPECT_EQ(log_in("not the password"), 401);
    }
    EXPECT_EQ(log_in(password), 429);

    server.wait(30s);
    EXPECT_EQ(log_in(password), 201);
}

TEST_F(Accounts, SpacesAroundANameAreIgnoredAtLoginAndEarnNoMoreGuesses) {
    Player& ana = player("ana");
    const auto log_in = [&](const std::string& name, const std::string& guess) {
        return ana.ask("POST", "/sessions", {{"name", name}, {"password", guess}});
    };

    EXPECT_EQ(log_in(" ana\t ", password).body["name"], "ana");
    for (int spaces = 0; spaces < 10; ++spaces) {
        log_in("ana" + std::string(spaces, ' '), "not the password");
    }
    EXPECT_EQ(log_in(" ana", password).status, 429);
}

TEST_F(Accounts, DeletionResignsGamesWithdrawsSeeksAndClosesSockets) {
    Player& ana = player("ana");
    Player& ben = player("ben");
    begin_game(ana, ben, {{"rated", true}}, {"h8", "h9"});
    ana.send("seek");

    EXPECT_EQ(ana.ask("DELETE", "/me", {{"password", password}}).status, 204);

    EXPECT_EQ(ben.take("ended").at(0)["winner"], "white");
    EXPECT_EQ(ben.ask("GET", "/lobby").body["seeks"], Json::array());
    EXPECT_EQ(server.database().ask("SELECT count(*) FROM ratings"), 1);
    EXPECT_EQ(ana.take("logged_out").size(), 1);
    EXPECT_FALSE(ana.is_open());
}

TEST_F(Accounts, AGuestWhoRegistersInMidGameKeepsTheirIdAndTheOpponentLearnsTheName) {
    Player& guest = stranger();
    const Json greeting = guest.send("hello");
    guest.token = greeting["token"];
    Player& ben = player("ben");
    begin_game(guest, ben, Json::object(), {"h8", "h9"});
    ben.take("state");
    server.wait(5s);

    const Json login =
        guest.ask("POST", "/accounts", {{"name", "ana"}, {"password", password}}).body;

    EXPECT_EQ(login["player_id"], greeting["player_id"]);
    EXPECT_EQ(ben.ask("GET", "/players/ana").body["player_id"], greeting["player_id"]);
    const Json state = ben.take("state").at(0);
    EXPECT_EQ(state["black"], "ana");
    EXPECT_EQ(state["black_id"], greeting["player_id"]);
    EXPECT_EQ(state["white_id"], ben.ask("GET", "/me").body["player_id"]);
    EXPECT_NE(state["white_id"], state["black_id"]);
}

TEST_F(Accounts, ANameThatIsTakenAgainComesWithAnotherId) {
    Player& ana = player("ana");
    const Json id = ana.ask("GET", "/me").body["player_id"];
    const std::string game = begin_game(ana, player("ben"), Json::object(), {"h8", "h9"});
    ana.ask("DELETE", "/me", {{"password", password}});

    EXPECT_NE(player("ana").ask("GET", "/me").body["player_id"], id);
    EXPECT_EQ(stranger().ask("GET", "/games/" + game).body["black_id"], nullptr);
}

TEST_F(Accounts, AnOlderAccountKeepsANameThatIsNowRefused) {
    player("Salim");
    player("ana");
    server.database().ask("UPDATE players SET name = 'SaIim' WHERE name = 'ana' RETURNING id");

    const Json credentials{{"name", "SaIim"}, {"password", password}};
    EXPECT_EQ(stranger().ask("POST", "/sessions", credentials).body["name"], "SaIim");
}

TEST_F(Accounts, AnExportThatBeganBeforeChatWasKeptGoesOn) {
    Player& ana = player("ana");
    ana.send("chat", {{"game", begin_game(ana, player("ben"))}, {"text", "hai"}});

    EXPECT_EQ(ana.ask("GET", "/me/export?cursor=0_0").body["chat"].size(), 1);
    EXPECT_EQ(ana.ask("GET", "/me/export?cursor=0").status, 400);
}

}  // namespace
}  // namespace sebaris::server::simulation
