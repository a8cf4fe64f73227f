// What an organiser controls, and tournaments for clubs and classes.
#include "tournament_test.hpp"

namespace sebaris::server::simulation {
namespace {

using Organiser = TournamentTest;

TEST_F(Organiser, PausesTheCountdown) {
    gather(4, {{"round_break_s", 20}});
    start();
    finish_round();
    server.wait(5s);

    order("PUT", "", {{"paused", true}});
    const Json left = read()["next_in_ms"];
    server.wait(1min);
    EXPECT_EQ(read()["next_in_ms"], left);

    order("PUT", "", {{"paused", false}});
    server.wait(13s);
    EXPECT_EQ(read()["round"], 1);
    server.wait(4s);
    EXPECT_EQ(read()["round"], 2);
}

TEST_F(Organiser, RemovesAPlayerAndGivesOneByeEach) {
    gather(6);
    EXPECT_EQ(order("DELETE", "/players/p6"), "204");
    EXPECT_EQ(join(named("p6")), "403 not_allowed");
    EXPECT_EQ(verdict_of(named("p1").ask("PUT", path("/players/p1"), {{"bye", true}})),
              "403 not_allowed");
    EXPECT_EQ(order("PUT", "/players/p1", {{"bye", true}}), "200");
    start();

    EXPECT_EQ(board(3)["first"], "p1");
    EXPECT_EQ(board(3)["by_organiser"], true);
    EXPECT_EQ(line_of("p1")["score"], 1);
    EXPECT_EQ(order("PUT", "/players/p1", {{"bye", true}}), "409 no_bye");

    EXPECT_EQ(order("POST", "/players", {{"name", "p6"}}), "200");
    EXPECT_EQ(line_of("p6")["state"], "active");
    named("unwilling");
    EXPECT_EQ(order("POST", "/players", {{"name", "unwilling"}}), "403 not_allowed");
}

TEST_F(Organiser, GivesAByeToAPausedPlayerAndIsToldOfOneThatIsDropped) {
    gather(4);
    order("PUT", "/players/p4", {{"paused", true}, {"bye", true}});
    order("PUT", "/players/p1", {{"bye", true}});
    order("PUT", "/players/p2", {{"bye", true}});
    start();

    EXPECT_EQ(line_of("p4")["score"], 1);
    EXPECT_EQ(line_of("p2")["score"], 1);
    EXPECT_EQ(board()["first"], "p1");

    const Json log = read("/log")["actions"];
    EXPECT_EQ(log[0]["action"], "bye_dropped");
    EXPECT_EQ(log[0]["name"], "p1");
    EXPECT_EQ(log[1]["action"], "bye");
}

TEST_F(Organiser, SetsAndCorrectsAResultWhichIsLoggedAndCountsOnce) {
    gather(2, {{"rounds", 1}, {"rated", true}});
    start();
    const Json pairing = board();
    move(pairing, 0, "h8");
    move(pairing, 1, "h9");

    const Json first{{"result", "first"}};
    EXPECT_EQ(verdict_of(named("p1").ask("PUT", path("/rounds/1/boards/1"), first)),
              "403 not_allowed");
    EXPECT_EQ(order("PUT", "/rounds/1/boards/2", first), "404 not_found");
    order("PUT", "/rounds/1/boards/1", first);
    EXPECT_EQ(game_at(pairing)["result"]["reason"], "aborted");
    EXPECT_EQ(count_of("ratings"), 0);
    EXPECT_EQ(read()["status"], "ended");

    for (int repeat = 0; repeat < 2; ++repeat) {
        order("PUT", "/rounds/1/boards/1", {{"result", "second"}});
    }
    EXPECT_EQ(line_of(pairing["first"])["score"], 0);
    EXPECT_EQ(line_of(pairing["first"])["state"], "active");
    EXPECT_EQ(named(pairing["second"]).ask("GET", "/me/export").body["tournaments"][0]["rank"], 1);

    const Json log = stranger().ask("GET", path("/log")).body["actions"];
    ASSERT_EQ(log.size(), 2);
    EXPECT_EQ(log[0]["by"], "olga");
    EXPECT_EQ(log[0]["was"], "first");
    EXPECT_EQ(log[0]["result"], "second");
    EXPECT_EQ(log[0]["opponent"], pairing["second"]);
}

TEST_F(Organiser, RunsRoundsOnRealBoardsWithEntrantsWhoHaveNoDevice) {
    gather(3);
    for (int repeat = 0; repeat < 2; ++repeat) {
        order("POST", "/players", {{"without_device", {" Tok  Wan "}}});
    }
    EXPECT_EQ(order("POST", "/players", {{"without_device", {""}}}), "422 invalid_text");
    EXPECT_EQ(line_of("Tok Wan")["account"], false);

    order("POST", "/start", {{"real_boards", true}});
    server.wait(1min);
    EXPECT_EQ(count_of("games"), 0);
    order("PUT", "/rounds/1/boards/1", {{"result", "draw"}});
    order("PUT", "/rounds/1/boards/2", {{"result", "first"}});

    start();
    EXPECT_EQ(count_of("games"), 1);
    EXPECT_EQ(count_of("pairings WHERE round = 2 AND real_board = 1"), 1);
    EXPECT_EQ(order("DELETE", "/players/~4"), "204");
    EXPECT_EQ(line_of("Tok Wan")["state"], "removed");
}

TEST_F(Organiser, AModeratorMayEndItButSetsNoResult) {
    Player& moderator = staff("mo", "moderator");
    gather(2);
    start();
    const Json pairing = board();

    EXPECT_EQ(verdict_of(moderator.ask("PUT", path("/rounds/1/boards/1"), {{"result", "draw"}})),
              "403 not_allowed");
    EXPECT_EQ(order("DELETE", ""), "409 tournament_started");
    EXPECT_EQ(moderator.ask("POST", path("/end")).body["end_reason"], "organiser");

    win(pairing);
    EXPECT_EQ(board()["result"], "neither");
}

TEST_F(Organiser, WhatAModeratorDoesToAnothersIsInTheHostsLog) {
    Player& host = staff("hana", "host");
    Player& moderator = staff("mo", "moderator");
    make(Json::object(), &moderator);
    moderator.ask("POST", path("/end"));
    make();
    moderator.ask("PUT", path(), {{"name", "Polite"}});
    moderator.ask("DELETE", path());

    const Json log = host.ask("GET", "/admin/log").body.at("actions");
    EXPECT_EQ(log[0]["action"], "delete_tournament");
    EXPECT_EQ(log[1]["action"], "change_tournament");
    EXPECT_EQ(log[1]["detail"], "Friday");
    EXPECT_EQ(log[2]["action"], "role");
}

TEST_F(Organiser, ARequestThatChangesNothingMakesNoNewVersion) {
    gather(3);
    named("p3").ask("DELETE", path("/players/p3"));
    const Json version = read().at("version");

    order("PUT", "", {{"name", "Friday"}, {"paused", false}});
    named("p1").ask("PUT", path("/players/p1"), {{"paused", false}});
    named("p3").ask("DELETE", path("/players/p3"));
    EXPECT_EQ(read()["version"], version);
}

class Entries : public TournamentTest {
protected:
    Entries() : TournamentTest(Limits{}) {}
};

TEST_F(Entries, AnEntrantCannotPauseAndResumeWithoutEnd) {
    gather(3);
    const auto pause = [&](bool paused) {
        return named("p1").ask("PUT", path("/players/p1"), {{"paused", paused}});
    };

    int changes = 0;
    while (changes < 1000 && pause(changes % 2 == 0).status == 200) {
        ++changes;
    }
    EXPECT_THAT(changes, testing::AllOf(testing::Ge(199), testing::Lt(1000)));
    EXPECT_EQ(named("p2").ask("DELETE", path("/players/p2")).status, 204);
}

TEST_F(Organiser, WithoutThemATournamentEndsIfItCannotGoOnByItself) {
    gather(3);
    order("POST", "/players", {{"without_device", {"Tok Wan"}}});
    start();
    make({{"format", "arena"}});
    start();
    order("PUT", "", {{"paused", true}});

    admin({.verb = "ban", .subject = "olga"});
    EXPECT_EQ(count_of("tournaments WHERE end_reason = 'organiser'"), 2);
}

TEST_F(Organiser, AClubsIsForItsMembersForAsLongAsTheyAre) {
    const std::string club = organiser.ask("POST", "/clubs", {{"name", "Lima"}}).body["id"];
    const Json code = organiser.ask("POST", "/clubs/" + club + "/code").body;
    EXPECT_EQ(verdict_of(make({{"club", club}}, &named("p1"))), "403 not_allowed");

    make({{"club", club}});
    EXPECT_EQ(join(named("p1")), "403 not_allowed");
    EXPECT_THAT(named("p1").ask("GET", "/tournaments").body["tournaments"], IsEmpty());

    named("p1").ask("POST", "/clubs/join", code);
    EXPECT_EQ(named("p1").ask("GET", "/tournaments?club=" + club).body["tournaments"].size(), 1);
    EXPECT_EQ(join(named("p1")), "200");

    named("p1").ask("DELETE", "/clubs/" + club + "/members/p1");
    EXPECT_EQ(read()["players"], 0);
    organiser.ask("DELETE", "/clubs/" + club);
    EXPECT_EQ(read()["status"], "ended");
}

TEST_F(Organiser, ATeacherEntersAWholeClassWhichStrangersNeverSee) {
    admin({.verb = "role", .subject = "olga", .detail = "teacher"});
    const std::string club =
        organiser.ask("POST", "/clubs", {{"name", "4A"}, {"class", true}}).body["id"];
    const net::Response roster =
        server.ask({.method = "POST",
                    .path = {"api", "v1", "clubs", club, "pupils"},
                    .headers = {{"Authorization", "Bearer " + organiser.token}},
                    .body = "Aminah\nBala\nChong"});
    const Json login = Json::parse(roster.bytes())["pupils"][0];
    const std::string name = login["name"];
    Player& pupil = holding(stranger().ask("POST", "/sessions", login).body.at("token"));

    make();
    EXPECT_EQ(join(pupil), "403 not_allowed");
    EXPECT_THAT(pupil.ask("GET", "/tournaments").body["tournaments"], IsEmpty());
    EXPECT_EQ(order("POST", "/players", {{"name", name}}), "403 not_allowed");
    EXPECT_EQ(verdict_of(make({{"club", club}}, &pupil)), "403 not_allowed");

    make({{"club", club}, {"whole_class", true}});
    start();
    EXPECT_EQ(read()["players"], 3);
    EXPECT_EQ(pupil.ask("GET", path()).body["me"]["name"], name);
    EXPECT_THAT(read("/standings").dump(), testing::Not(HasSubstr("Aminah")));
    EXPECT_EQ(verdict_of(named("p1").ask("GET", path())), "404 no_such_tournament");

    organiser.ask("POST", "/clubs/" + club + "/pupils/" + name + "/release");
    EXPECT_EQ(line_of(name), nullptr);
    EXPECT_EQ(verdict_of(pupil.ask("GET", path())), "404 no_such_tournament");

    organiser.ask("DELETE", "/clubs/" + club + "?pupils=delete");
    EXPECT_EQ(count_of("entrants"), 0);
}

}  // namespace
}  // namespace sebaris::server::simulation
