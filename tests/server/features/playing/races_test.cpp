// Requests that overlap: none may slip between another's check and its write.
#include "sebaris/accounts/quotas.hpp"
#include "sebaris/games/quotas.hpp"
#include "sebaris/moderation/actions.hpp"

#include "feature_test.hpp"

namespace sebaris::server::simulation {
namespace {

class SideBySide : public FeatureTest {
protected:
    static constexpr int most = 2;
    static constexpr int tries = 5;

    SideBySide()
        : FeatureTest({.quotas = {{quota::personal_tokens.name, most},
                                  {quota::blocks.name, most},
                                  {quota::unfinished_games.name, most},
                                  {quota::challenges.name, most}}}) {
        for (int number = 0; number < tries; ++number) {
            others.push_back(&player(name_of_other(number)));
            anas.push_back(&stranger());
            anas.back()->send("hello", {{"token", ana.token}});
        }
    }

    static std::string name_of_other(int number) { return "other" + std::to_string(number); }

    std::int64_t count_when_settled(const std::string& rows) {
        server.wait(1s);
        return server.database().ask("SELECT count(*) FROM " + rows);
    }

    Player& ana = player("ana");
    /// More sockets of Ana's.
    std::vector<Player*> anas;
    std::vector<Player*> others;
};

TEST_F(SideBySide, TokensAndBlocksStayWithinTheirQuotas) {
    for (int number = 0; number < tries; ++number) {
        ana.start_asking("POST", "/me/tokens", {{"label", "bot"}});
        ana.start_asking("PUT", "/me/blocks/" + name_of_other(number));
    }

    EXPECT_EQ(count_when_settled("tokens WHERE personal = 1"), most);
    EXPECT_EQ(count_when_settled("blocks"), most);
    EXPECT_EQ(ana.ask("PUT", "/me/blocks/other0").status, 204);
}

TEST_F(SideBySide, GamesStayWithinTheirQuotaHoweverTheyBegin) {
    for (const auto& [command, offer] : std::map<std::string, std::string>{
             {"create", ""}, {"join", "create"}, {"accept_seek", "seek"}}) {
        std::vector<Json> offers(tries, Json::object());
        for (int number = 0; number < tries && !offer.empty(); ++number) {
            // Each on a clock of its own, so that the seeks are not paired with each other.
            offers[number] = others[number]->send(
                offer, {{"clock", {{"initial_s", 60 + number}, {"increment_s", 0}}}});
        }
        for (int number = 0; number < tries; ++number) {
            anas[number]->start_sending(command, offers[number]);
        }

        EXPECT_EQ(count_when_settled("seats WHERE player = 1 AND unfinished = 1"), most) << command;
        for (Player* socket : anas) {
            socket->take("ok");
            for (const Json& refused : socket->take("error")) {
                EXPECT_EQ(refused["code"], "limit_reached") << command;
            }
        }

        const Json games = ana.send("hello", {{"token", ana.token}})["games"];
        for (const Json& game : games) {
            ana.send("abort", {{"game", game}});
        }
    }
}

TEST_F(SideBySide, ChallengesStayWithinTheirQuota) {
    for (Player* other : others) {
        other->start_sending("challenge", {{"name", "ana"}});
    }

    EXPECT_EQ(count_when_settled("games"), most);
}

/// The second request comes this many of the server's steps after the first.
class Overlapping : public FeatureTest, public testing::WithParamInterface<int> {
protected:
    std::int64_t unfinished_games() {
        server.wait(2s);
        return server.database().ask("SELECT count(*) FROM games WHERE status <> 'ended'");
    }

    static Task<> ban(Context& context, std::string name) {
        std::ignore = co_await moderation::ban(context, std::nullopt, name, "");
    }

    Player& ana = player("ana");
    Player& ben = player("ben");
};
INSTANTIATE_TEST_SUITE_P(Steps, Overlapping, testing::Range(0, 20));

TEST_P(Overlapping, AnAccountThatIsBeingDeletedIsLeftInNoGame) {
    const Json seek = ana.send("seek")["seek"];

    ana.start_asking("DELETE", "/me", {{"password", password}});
    server.step(GetParam());
    ben.start_sending("accept_seek", {{"seek", seek}});

    EXPECT_EQ(unfinished_games(), 0);
}

TEST_P(Overlapping, ABanEndsAGameThatGetsUnderWayMeanwhile) {
    const std::string game = begin_game(ana, ben, Json::object(), {"h8"});

    server.context().background.start(ban(server.context(), "ana"));
    server.step(GetParam());
    ben.start_sending("move", {{"game", game}, {"ply", 1}, {"at", "h9"}});

    EXPECT_EQ(unfinished_games(), 0);
}

TEST_P(Overlapping, OfAPlayersSeekAndChallengeOnlyOneBeginsAGame) {
    const Json clock{{"initial_s", 180}, {"increment_s", 2}};
    Player& cy = player("cy");
    const Json seek = ana.send("seek", {{"clock", clock}})["seek"];
    const Json game = ana.send("challenge", {{"name", "cy"}, {"clock", clock}})["game"];

    ben.start_sending("accept_seek", {{"seek", seek}});
    server.step(GetParam());
    cy.start_sending("join", {{"game", game}});

    EXPECT_EQ(unfinished_games(), 1);
    EXPECT_EQ(ana.take("started").size(), 1);
}

TEST_P(Overlapping, ABlockLeavesNoChallengeEitherWay) {
    ben.send("challenge", {{"name", "ana"}});
    ana.send("challenge", {{"name", "ben"}});

    ben.start_sending("challenge", {{"name", "ana"}});
    server.step(GetParam());
    ana.start_asking("PUT", "/me/blocks/ben");

    EXPECT_EQ(unfinished_games(), 0);
    EXPECT_EQ(ana.take("challenge_ended").size(),
              server.database().ask("SELECT count(*) FROM games WHERE invited = 1"));
}

}  // namespace
}  // namespace sebaris::server::simulation
