// The list of the players who are online.
#include "feature_test.hpp"

namespace sebaris::server::simulation {
namespace {

class Online : public FeatureTest {
protected:
    /// By name, without the house bots.
    static std::map<std::string, Json> seen_by(Player& who, const std::string& query = "") {
        const Json page = who.ask("GET", "/players?online=true" + query).body;
        std::map<std::string, Json> seen;
        for (const Json& each : page.at("players")) {
            if (each["house"] == false) seen[each["name"]] = each;
        }
        return seen;
    }

    Player& visitor = stranger();
    Player& ana = player("ana", 2);
    Player& ben = player("ben", 2);
};

TEST_F(Online, TheHouseBotsComeFirstFromTheWeakestAndThePagesJoinUp) {
    const Json first = visitor.ask("GET", "/players?online=true&limit=6").body;
    int weaker = 0;
    for (const Json& bot : first["players"]) {
        EXPECT_THAT(bot["name"], HasSubstr("~"));
        EXPECT_TRUE(bot["house"] && bot["bot"] && bot["free"] && !bot["provisional"]);
        EXPECT_GT(bot["rating"], std::exchange(weaker, bot["rating"]));
    }

    const std::string next = first["next"];
    const Json second = visitor.ask("GET", "/players?online=true&limit=2&cursor=" + next).body;
    EXPECT_EQ(second["players"].at(0)["name"], "ana");
    EXPECT_EQ(second["players"].at(1)["name"], "ben");
    EXPECT_EQ(second["next"], nullptr);
}

TEST_F(Online, APlayerIsListedOnceUntilTheirLastSocketCloses) {
    Player& anas_phone = stranger();
    anas_phone.send("hello", {{"token", ana.token}});
    EXPECT_EQ(visitor.ask("GET", "/players?online=true").body["players"].size(), 8);

    ana.hang_up();
    ben.hang_up();
    server.wait(1s);
    EXPECT_THAT(seen_by(visitor), ElementsAre(testing::Key("ana")));
}

TEST_F(Online, AGuestHasNoRatingAndAnAccountThatOfTheRule) {
    const std::string name = guest().ask("GET", "/me").body["name"];
    const Json renju{{"rule", "renju"}, {"rated", true}};
    ben.send("resign", {{"game", begin_game(ana, ben, renju, {"h8", "h9"})}});

    EXPECT_EQ(seen_by(visitor)[name]["rating"], nullptr);
    EXPECT_EQ(seen_by(visitor)["ana"]["rating"], 1500);
    EXPECT_GT(seen_by(visitor, "&rule=renju")["ana"]["rating"], 1500);
}

TEST_F(Online, OnlyAGameThatIsBeingPlayedNowKeepsAPersonBusy) {
    begin_game(ana, ben, {{"clock", {{"days", 1}}}}, {"h8", "h9"});
    EXPECT_EQ(seen_by(visitor)["ana"]["free"], true);

    begin_game(ana, ben, Json::object(), {"h8", "h9"});
    EXPECT_EQ(seen_by(visitor)["ana"]["free"], false);
    server.wait(301s);
    EXPECT_EQ(seen_by(visitor)["ana"]["free"], true);

    ben.ask("POST", "/me/bot");
    begin_game(ana, ben, {{"clock", {{"initial_s", 60}, {"increment_s", 0}}}});
    EXPECT_EQ(seen_by(visitor)["ana"]["free"], false);
    EXPECT_EQ(seen_by(visitor)["ben"]["free"], true);
}

TEST_F(Online, ABlockHidesEachFromTheOtherAndABanFromAll) {
    ana.ask("PUT", "/me/blocks/ben");
    EXPECT_THAT(seen_by(ana), ElementsAre(testing::Key("ana")));
    EXPECT_THAT(seen_by(ben), ElementsAre(testing::Key("ben")));
    EXPECT_EQ(seen_by(visitor).size(), 2);

    server.database().ask("UPDATE players SET banned_at = 1 WHERE name = 'ben'");
    EXPECT_THAT(seen_by(visitor), ElementsAre(testing::Key("ana")));
}

TEST_F(Online, ThereIsNoListOfAllPlayers) {
    for (const std::string query : {"", "?online=false", "?online=yes"}) {
        EXPECT_THAT(visitor.ask("GET", "/players" + query).body["detail"], HasSubstr("online"));
    }
}

}  // namespace
}  // namespace sebaris::server::simulation
