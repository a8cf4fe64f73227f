// What becomes of a player's seeks, challenges and invitations when another game of theirs begins.
#include "feature_test.hpp"

namespace sebaris::server::simulation {
namespace {

class OneAtATime : public FeatureTest {
protected:
    std::string challenge_ben(Json terms) {
        terms["name"] = "ben";
        return ana.send("challenge", terms).at("game");
    }

    Json listed_seeks() { return ana.ask("GET", "/lobby").body["seeks"]; }

    const Json timed{{"clock", {{"initial_s", 180}, {"increment_s", 2}}}};
    const Json untimed = Json::object();
    Player& ana = player("ana");
    Player& ben = player("ben");
    Player& cy = player("cy");
};

TEST_F(OneAtATime, ATimedGameEndsTimedSeeksAndChallengesAndEveryoneIsTold) {
    const Json seek = ana.send("seek", timed)["seek"];
    const std::string challenge = challenge_ben(timed);

    begin_game(cy, ana, timed);

    EXPECT_EQ(ben.send("accept_seek", {{"seek", seek}})["code"], "no_such_seek");
    EXPECT_EQ(ben.send("join", {{"game", challenge}})["code"], "game_over");

    server.wait(1s);
    EXPECT_EQ(listed_seeks(), Json::array());
    EXPECT_EQ(ana.take("started").size(), 1);
    EXPECT_EQ(ana.take("ended").at(0)["game"], challenge);
    EXPECT_EQ(ben.take("challenge_ended").at(0)["game"], challenge);
}

TEST_F(OneAtATime, SoDoesARematchOrATimedGameAgainstTheComputer) {
    const Json rematch{{"game", begin_game(ana, cy, timed, {"h8", "h9"})}, {"what", "rematch"}};
    cy.send("resign", rematch);
    ana.send("seek", timed);
    cy.send("offer", rematch);
    EXPECT_EQ(listed_seeks().size(), 1);

    ana.send("accept", rematch);
    EXPECT_EQ(listed_seeks().size(), 0);

    ben.send("seek", timed);
    ben.send("create", {{"computer", "easy"}, {"color", "black"}, {"clock", timed["clock"]}});
    EXPECT_EQ(listed_seeks().size(), 0);
}

TEST_F(OneAtATime, AnInvitationWaitsUntilItsMakersGameIsOver) {
    const Json link{{"game", ana.send("create", timed)["game"]}};
    const std::string game = begin_game(cy, ana, timed, {"h8", "h9"});

    server.wait(1s);
    EXPECT_EQ(ben.send("join", link)["reason"], "opponent_busy");

    cy.send("resign", {{"game", game}});
    EXPECT_EQ(ben.send("join", link)["type"], "ok");
}

TEST_F(OneAtATime, WhatHasNoClockNeitherEndsNorIsEnded) {
    ana.send("seek");
    const std::string slow = challenge_ben(untimed);
    begin_game(cy, ana, timed);

    ana.send("seek", timed);
    const std::string fast = challenge_ben(timed);
    server.wait(1s);
    EXPECT_EQ(ben.send("join", {{"game", slow}})["type"], "ok");

    server.wait(1s);
    EXPECT_EQ(listed_seeks().size(), 2);
    EXPECT_EQ(ben.send("join", {{"game", fast}})["type"], "ok");
}

TEST_F(OneAtATime, ABotKeepsAllThatItOffered) {
    ana.ask("POST", "/me/bot");
    const Json link = ana.send("create", timed)["game"];
    const std::string challenge = challenge_ben(timed);
    ana.send("seek", timed);

    begin_game(cy, ana, timed);
    server.wait(1s);

    EXPECT_EQ(ben.send("join", {{"game", challenge}})["type"], "ok");
    EXPECT_EQ(cy.send("join", {{"game", link}})["type"], "ok");
    EXPECT_EQ(listed_seeks().size(), 1);
}

}  // namespace
}  // namespace sebaris::server::simulation
