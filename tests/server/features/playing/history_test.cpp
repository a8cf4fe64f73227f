// What a profile shows of the past: games by filter, head-to-head scores and a rating's history.
#include "feature_test.hpp"

namespace sebaris::server::simulation {
namespace {

class History : public FeatureTest {
protected:
    History() {
        ben.send("resign", {{"game", won}});
        ana.send("resign", {{"game", lost}});
        for (Player* each : {&ana, &cy}) {
            each->send("offer", {{"game", drawn}, {"what", "draw"}});
        }
        ana.send("abort", {{"game", aborted}});
        ana.send("create");
    }

    static std::vector<std::string> games(Player& who, const std::string& target) {
        const Json page = who.ask("GET", target).body;
        std::vector<std::string> ids;
        for (const Json& game : page.at("games")) {
            ids.push_back(game["game"]);
        }
        return ids;
    }

    std::vector<std::string> anas(const std::string& query) {
        return games(ben, "/players/ana/games?" + query);
    }

    Json get(const std::string& target) { return ben.ask("GET", target).body; }

    const std::vector<std::string> opening{"h8", "h9"};
    Player& ana = player("ana");
    Player& ben = player("ben");
    Player& cy = player("cy");
    const std::string won = begin_game(ana, ben, {{"rated", true}}, opening);
    const std::string lost = begin_game(ben, ana, {{"rule", "renju"}}, opening);
    const std::string drawn = begin_game(cy, ana, {{"rated", true}}, opening);
    const std::string aborted = begin_game(ana, ben);
    const std::string playing = begin_game(ana, cy);
};

TEST_F(History, GamesAreFilteredByAllThatIsGiven) {
    EXPECT_THAT(anas(""), ElementsAre(playing, aborted, drawn, lost, won));
    EXPECT_THAT(anas("result=win"), ElementsAre(won));
    EXPECT_THAT(anas("result=loss"), ElementsAre(lost));
    EXPECT_THAT(anas("result=draw"), ElementsAre(drawn));
    EXPECT_THAT(anas("rule=renju"), ElementsAre(lost));
    EXPECT_THAT(anas("rated=true"), ElementsAre(drawn, won));
    EXPECT_THAT(anas("opponent=BEN&rated=false"), ElementsAre(aborted, lost));
    EXPECT_THAT(anas("opponent=ana"), IsEmpty());

    const std::string next = get("/players/ana/games?rated=true&limit=1")["next"];
    EXPECT_THAT(anas("rated=true&cursor=" + next), ElementsAre(won));
}

TEST_F(History, AWrongFilterIsNamed) {
    for (const std::string name : {"result", "rule", "rated"}) {
        EXPECT_THAT(get("/players/ana/games?" + name + "=x")["detail"], HasSubstr(name));
    }
    EXPECT_THAT(get("/me/games?status=waiting")["detail"], HasSubstr("status"));
    EXPECT_EQ(get("/players/ana/games?opponent=nobody")["code"], "no_such_player");
    EXPECT_EQ(get("/players/ana/versus/nobody")["code"], "no_such_player");
}

TEST_F(History, APlayersOwnGamesAreListedByStatusAGuestsToo) {
    EXPECT_THAT(games(ana, "/me/games?status=playing"), ElementsAre(playing));
    EXPECT_THAT(games(ben, "/me/games?status=ended"), ElementsAre(aborted, lost, won));

    Player& visitor = guest();
    const std::string game = begin_game(visitor, ben);
    EXPECT_THAT(games(visitor, "/me/games"), ElementsAre(game));
}

TEST_F(History, AScoreScoreIsFromTheFirstPlayersSide) {
    ben.send("resign", {{"game", begin_game(ben, ana, Json::object(), opening)}});
    ben.send("resign", {{"game", ben.send("challenge", {{"name", "Bot~Tupai"}})["game"]}});

    const auto score = [](int wins, int losses, int draws) {
        return Json{{"wins", wins}, {"losses", losses}, {"draws", draws}};
    };
    EXPECT_EQ(get("/players/ana/versus/ben"), score(2, 1, 0));
    EXPECT_EQ(get("/players/ben/versus/ana"), score(1, 2, 0));
    EXPECT_EQ(get("/players/ana/versus/cy"), score(0, 0, 1));
    EXPECT_EQ(get("/players/Bot~Tupai/versus/ben"), score(1, 0, 0));
}

TEST_F(History, ARatingsHistoryEndsAtTheRatingThoughItsGamesOverlapped) {
    const Json ratings = get("/players/ana/ratings")["ratings"];

    ASSERT_EQ(ratings.size(), 2);
    EXPECT_EQ(ratings[0]["rating"],
              1500 + get("/games/" + won)["ratings"]["black"]["change"].get<int>());
    EXPECT_EQ(ratings[1]["rating"], get("/players/ana")["ratings"][0]["rating"]);
    EXPECT_EQ(get("/players/ana/ratings?rule=renju")["ratings"], Json::array());
}

}  // namespace
}  // namespace sebaris::server::simulation
