// Games with the server's real waits, which no test of a real process has time for.
#include "feature_test.hpp"

namespace sebaris::server::simulation {
namespace {

class Games : public FeatureTest {
protected:
    Player& ana = player("ana");
    Player& ben = player("ben");
    const Json five_minutes{{"clock", {{"initial_s", 300}, {"increment_s", 0}}}};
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
