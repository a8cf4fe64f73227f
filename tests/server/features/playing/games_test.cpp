// Games with the server's real waits, which no test of a real process has time for.
#include "feature_test.hpp"

namespace sebaris::server::simulation {
namespace {

class Games : public FeatureTest {
protected:
    Player& ana = player("ana");
    Player& ben = player("ben");
    const Json five_minutes{{"clock", {{"initial_s", 300}, {"increment_s", 0}}}};
    const Json ana_as_white{{"clock", five_minutes["clock"]}, {"color", "white"}};
};

TEST_F(Games, AFlagFallsWithNoMessageFromAnyone) {
    begin_game(ana, ben, five_minutes, {"h8", "h9"});

    server.wait(299s);
    EXPECT_THAT(ben.take("ended"), IsEmpty());

    server.wait(3s);
    const Json ended = ben.take("ended").at(0);
    EXPECT_EQ(ended["reason"], "timeout");
    EXPECT_EQ(ended["winner"], "white");
}

TEST_F(Games, AChallengeLapsesAfterTenMinutes) {
    ana.send("challenge", {{"name", "ben"}});

    server.wait(599s);
    EXPECT_EQ(ben.take("challenge").size(), 1);
    EXPECT_THAT(ben.take("challenge_ended"), IsEmpty());

    server.wait(2s);
    EXPECT_EQ(ben.take("challenge_ended").size(), 1);
}

TEST_F(Games, AGameCanBeClaimedOnceTheOpponentHasBeenAwayForAMinute) {
    const std::string game = begin_game(ana, ben, five_minutes, {"h8", "h9"});
    ben.hang_up();

    server.wait(59s);
    EXPECT_EQ(ana.send("claim", {{"game", game}})["code"], "too_early_to_claim");

    server.wait(2s);
    EXPECT_EQ(ana.send("claim", {{"game", game}})["type"], "ok");
    EXPECT_EQ(ana.take("ended").at(0)["reason"], "abandoned");
}

TEST_F(Games, ALinksGameWaitsForItsMakerToComeBack) {
    const Json game{{"game", ana.send("create", ana_as_white).at("game")}};
    ana.hang_up();
    server.wait(1min);
    ben.send("join", game);

    server.wait(9min);
    EXPECT_THAT(ben.take("ended"), IsEmpty());
    EXPECT_EQ(ben.take("state").back()["awaited"], Json::array({"white"}));

    stranger().send("hello", {{"token", ana.token}});
    server.wait(29s);
    EXPECT_EQ(ben.take("state").at(0)["awaited"], nullptr);
    EXPECT_THAT(ben.take("ended"), IsEmpty());

    server.wait(2s);
    EXPECT_EQ(ben.take("ended").at(0)["reason"], "aborted");
}

TEST_F(Games, ALinksGameWaitsTenMinutesForAMakerWhoseConnectionDiesAfterTheJoin) {
    ben.send("join", {{"game", ana.send("create", ana_as_white).at("game")}});
    server.wait(25s);
    ana.hang_up();

    server.wait(599s);
    EXPECT_THAT(ben.take("ended"), IsEmpty());
    server.wait(2s);
    EXPECT_EQ(ben.take("ended").at(0)["reason"], "aborted");
}

TEST_F(Games, ALinksGameWaitsForAMakerWhoIsConnectedButNotLooking) {
    const std::string game = ana.send("create", ana_as_white).at("game");
    ana.send("attend", {{"game", game}, {"present", false}});
    ben.send("join", {{"game", game}});
    ben.send("move", {{"game", game}, {"ply", 0}, {"at", "h8"}});

    server.wait(5min);
    const Json state = ben.take("state").back();
    EXPECT_EQ(state["moves"].size(), 1);
    EXPECT_EQ(state["awaited"], Json::array({"white"}));

    EXPECT_EQ(ana.send("attend", {{"game", game}, {"present", true}})["type"], "ok");
    EXPECT_LE(ben.take("state").at(0)["abort_in_ms"], 30'000);
}

TEST_F(Games, AStateFollowsAMoveThatLeavesAnOfferOfADrawStanding) {
    const std::string game = begin_game(ana, ben, five_minutes, {"h8", "h9"});
    ana.send("offer", {{"game", game}, {"what", "draw"}});
    const Json offers = ben.take("state").back()["offers"];

    ana.send("move", {{"game", game}, {"ply", 2}, {"at", "a1"}});
    const Json state = ben.take("state").at(0);
    EXPECT_EQ(state["seq"], ben.take("moved").back()["seq"]);
    EXPECT_EQ(state["offers"], offers);

    ben.send("move", {{"game", game}, {"ply", 3}, {"at", "a2"}});
    EXPECT_THAT(ben.take("state"), IsEmpty());
}

TEST_F(Games, PlayersAreToldWhatBecameOfAnOfferAndWhatWouldHelp) {
    const Json draw{{"game", begin_game(ana, ben, five_minutes, {"h8", "h9"})}, {"what", "draw"}};
    ana.send("offer", draw);
    ana.send("withdraw", draw);
    EXPECT_EQ(ben.take("state").back()["closed_offer"]["how"], "withdrawn");

    ana.send("offer", draw);
    Json offer = ana.take("state").back()["offers"].at(0);
    ben.send("decline", draw);
    offer["how"] = "declined";
    EXPECT_EQ(ana.take("state").back()["closed_offer"], offer);

    const Json refused = ana.send("offer", draw);
    EXPECT_EQ(refused["reason"], "offer_needs_move");
    EXPECT_THAT(refused["message"].get<std::string>(), HasSubstr("after the next move"));
}

TEST_F(Games, TwoPassesChangeNoRating) {
    begin_game(ana, ben, {{"rule", "renju"}, {"rated", true}}, {"pass", "pass"});

    EXPECT_EQ(ana.take("ended").at(0)["ratings"]["black"]["change"], nullptr);
    EXPECT_THAT(ana.ask("GET", "/me").body["ratings"], IsEmpty());
}

TEST_F(Games, ChatIsRefusedPastItsBurstForAsLongAsTheRefusalSays) {
    const Json line{{"game", begin_game(ana, ben)}, {"text", "hello"}};
    for (int count = 0; count < 8; ++count) {
        ana.send("chat", line);
    }

    const Json refused = ana.send("chat", line);
    EXPECT_EQ(refused["code"], "rate_limited");
    EXPECT_EQ(ben.take("chat").size(), 8);

    server.wait(Millis(refused.at("retry_after_ms").get<int>()));
    EXPECT_EQ(ana.send("chat", line)["type"], "ok");
}

}  // namespace
}  // namespace sebaris::server::simulation
