// A tournament's games, and what happens to its players meanwhile.
#include "tournament_test.hpp"

namespace sebaris::server::simulation {
namespace {

using AtTheTable = TournamentTest;

TEST_F(AtTheTable, ThereAreNoAbortsTakebacksOrRematches) {
    gather(2);
    start();
    const Json pairing = board();
    const auto code_of = [&](const char* type, const char* what = "") {
        return named("p1").send(type, {{"game", pairing["game"]}, {"what", what}})["code"];
    };

    EXPECT_EQ(game_at(pairing)["tournament"], id);
    EXPECT_EQ(code_of("abort"), "not_allowed");
    move(pairing, 0, "h8");
    move(pairing, 1, "h9");
    EXPECT_EQ(code_of("offer", "takeback"), "not_allowed");

    code_of("offer", "draw");
    named("p2").send("accept", {{"game", pairing["game"]}, {"what", "draw"}});
    EXPECT_EQ(code_of("offer", "rematch"), "not_allowed");
    EXPECT_EQ(line_of("p1")["score"], 0.5);
}

TEST_F(AtTheTable, ANoShowForfeitsUnratedAndIsPausedUntilTheyComeBack) {
    gather(2, {{"rated", true}, {"opening", "swap2"}});
    start();
    const Json pairing = board();
    Player& opener = named(pairing["first"]);
    int ply = 0;
    for (const char* at : {"h8", "h9", "j8"}) {
        opener.send("move", {{"game", pairing["game"]}, {"ply", ply++}, {"at", at}});
    }
    server.wait(31s);

    EXPECT_EQ(game_at(pairing)["result"]["reason"], "no_show");
    EXPECT_EQ(board()["result"], "first");
    EXPECT_EQ(board()["forfeit"], true);
    EXPECT_EQ(count_of("ratings"), 0);
    EXPECT_EQ(line_of(pairing["second"])["state"], "absent");
    EXPECT_EQ(order("POST", "/start"), "409 too_few_players");

    EXPECT_EQ(join(named(pairing["second"])), "200");
    EXPECT_EQ(line_of(pairing["second"])["state"], "active");
}

TEST_F(AtTheTable, AResignationBeforeTheFirstStoneIsAPlayedGame) {
    gather(2, {{"rounds", 1}, {"rated", true}});
    start();
    const Json pairing = board();
    named(pairing["first"]).send("resign", {{"game", pairing["game"]}});

    EXPECT_EQ(board()["result"], "second");
    EXPECT_EQ(board()["forfeit"], false);
    EXPECT_EQ(line_of(pairing["first"])["state"], "active");
    EXPECT_EQ(count_of("ratings"), 0);
    EXPECT_THAT(file("sgf"), HasSubstr("RE[W+"));
    EXPECT_THAT(file("sgf"), HasSubstr("RO[1]"));
}

TEST_F(AtTheTable, WhenNeitherComesNeitherScoresInEitherGame) {
    gather(2, {{"double", true}});
    named("p1").hang_up();
    named("p2").hang_up();
    start();
    server.wait(36s);

    EXPECT_EQ(board(1)["result"], "neither");
    EXPECT_EQ(board(2)["result"], "neither");
    EXPECT_EQ(count_of("entrants WHERE state = 'absent'"), 2);
    EXPECT_EQ(count_of("games WHERE lapsed IS NULL"), 1) << "its pairing leads to it for good";
}

TEST_F(AtTheTable, AGameWaitsAWhileForAPlayerWhoIsInAnother) {
    gather(4);
    const auto elsewhere = [&](const std::string& name) {
        return begin_game(named(name), guest(), {{"clock", blitz}}, {"h8", "h9"});
    };
    const std::string brief = elsewhere("p1");
    elsewhere("p2");
    start();
    EXPECT_EQ(count_of("pairings WHERE game IS NULL"), 2);

    named("p1").send("resign", {{"game", brief}});
    server.wait(2s);
    EXPECT_EQ(count_of("pairings WHERE game IS NULL"), 1);

    server.wait(3min);
    EXPECT_EQ(count_of("pairings WHERE game IS NULL"), 0);
}

TEST_F(AtTheTable, BansDeletionsRenamesAndBlocksLeaveTheStandingsWhole) {
    gather(6);
    const Json names = read("/standings")["entries"];
    for (const Json& other : names) {
        named("p1").ask("PUT", "/me/blocks/" + other["name"].get<std::string>());
    }
    start();
    EXPECT_EQ(count_of("games"), 3) << "a block is no way to dodge a pairing";

    const Json pairings = round(1);
    const std::string banned = pairings[0]["first"];
    const std::string renamed = pairings[2]["first"];
    admin({.verb = "ban", .subject = banned});
    named(pairings[1]["first"]).ask("DELETE", "/me", {{"password", password}});
    admin({.verb = "rename", .subject = renamed, .detail = "polite"});

    EXPECT_EQ(board(1)["result"], "second");
    EXPECT_EQ(line_of(banned)["state"], "withdrawn");
    EXPECT_EQ(board(2)["result"], "second");
    EXPECT_THAT(board(2)["first"], testing::StartsWith("Player~"));
    EXPECT_EQ(board(3)["first"], "polite");
    EXPECT_EQ(read()["players"], 6);

    // Whoever takes the old name takes nothing else.
    EXPECT_EQ(player(pairings[1]["first"]).ask("GET", path()).body["me"], nullptr);
}

TEST_F(AtTheTable, ItGoesOnByTheClockOnceItsOrganiserIsGone) {
    gather(4);
    start();
    finish_round();
    EXPECT_EQ(named("p1").ask("GET", "/me/export").body["tournaments"][0]["id"], id);
    EXPECT_EQ(organiser.ask("GET", "/me/export").body["tournaments"][0]["organiser"], true);

    organiser.ask("DELETE", "/me", {{"password", password}});
    server.wait(2s);
    EXPECT_EQ(read()["round"], 2);
    EXPECT_EQ(read()["organiser"], nullptr);
}

TEST_F(AtTheTable, WatchersGetAHintOfEachChangeAndTheTopBoards) {
    gather(4);
    Player& watcher = stranger();
    watcher.send("watch_tournament", {{"tournament", id}});
    EXPECT_EQ(watcher.take("tournament_changed").size(), 1);

    start();
    win(board(1));
    server.wait(1s);
    EXPECT_EQ(watcher.take("tournament_changed").back()["version"], read()["version"]);

    const Json top = read("/games")["games"];
    ASSERT_EQ(top.size(), 1);
    EXPECT_EQ(top[0]["game"], board(2)["game"]);

    watcher.send("unwatch_tournament", {{"tournament", id}});
    finish_round();
    server.wait(1s);
    EXPECT_THAT(watcher.take("tournament_changed"), IsEmpty());
}

class Starts : public TournamentTest, public testing::WithParamInterface<int> {};

TEST_P(Starts, ThatOverlapPairOneRound) {
    gather(4);
    organiser.start_asking("POST", path("/start"));
    server.step(GetParam());
    organiser.start_asking("POST", path("/start"));
    named("p1").start_asking("DELETE", path("/players/p1"));
    server.wait(3s);

    EXPECT_EQ(read()["round"], 1);
    EXPECT_EQ(round(1).size(), 2);
    EXPECT_EQ(count_of("games"), count_of("pairings WHERE game IS NOT NULL"));
}

INSTANTIATE_TEST_SUITE_P(Steps, Starts, testing::Values(0, 3, 6, 9, 12, 15));

}  // namespace
}  // namespace sebaris::server::simulation
