// Making tournaments, and how each format runs.
#include "tournament_test.hpp"

namespace sebaris::server::simulation {
namespace {

using Formats = TournamentTest;

TEST_F(Formats, ASwissRunsByHandToItsPodium) {
    gather(5, {{"rounds", 3}, {"rated", true}});
    EXPECT_EQ(verdict_of(named("p1").ask("POST", path("/start"))), "403 not_allowed");

    std::set<std::set<std::string>> met;
    for (int number = 1; number <= 3; ++number) {
        start();
        EXPECT_EQ(order("POST", "/start"), "409 round_in_play");
        EXPECT_EQ(order("POST", "/start", {{"round", number}}), "200");

        const Json pairings = round(number);
        ASSERT_EQ(pairings.size(), 3);
        EXPECT_EQ(pairings[2]["result"], "bye");
        EXPECT_EQ(named(pairings[0]["second"]).take("started").back()["game"], pairings[0]["game"]);
        for (const Json& pairing : pairings) {
            const std::set pair{pairing["first"].dump(), pairing["second"].dump()};
            EXPECT_TRUE(met.insert(pair).second) << pairing;
        }
        finish_round();
    }

    EXPECT_EQ(read()["end_reason"], "finished");
    EXPECT_EQ(order("POST", "/start"), "409 tournament_over");
    EXPECT_EQ(count_of("seats WHERE rating_change IS NOT NULL"), 12);

    const Json page = read("/standings?limit=2&games=true");
    const std::string winner = page["entries"][0]["name"];
    const std::string next = page["next"];
    EXPECT_EQ(page["entries"][0]["games"].size(), 3);
    EXPECT_EQ(read("/standings?cursor=" + next)["entries"].size(), 3);
    EXPECT_EQ(stranger().ask("GET", "/tournaments?player=" + winner).body["tournaments"][0]["rank"],
              1);
}

TEST_F(Formats, ASwissWithNoLegalRoundLeftEndsAndSaysWhy) {
    gather(2, {{"round_break_s", 10}});
    start();
    finish_round();
    EXPECT_GT(read()["next_in_ms"], 9'000);

    server.wait(12s);
    EXPECT_EQ(read()["status"], "ended");
    EXPECT_EQ(read()["end_reason"], "repeat");
}

TEST_F(Formats, LateEntrantsArePairedAndThoseWhoWithdrawAreNot) {
    gather(4, {{"rounds", 2}});
    start();
    finish_round();

    EXPECT_EQ(join(named("late")), "200");
    EXPECT_EQ(verdict_of(named("p2").ask("DELETE", path("/players/p1"))), "403 not_allowed");
    EXPECT_EQ(verdict_of(named("p1").ask("DELETE", path("/players/P1"))), "204");
    start();

    EXPECT_THAT(round(2).dump(), testing::AllOf(HasSubstr("late"), testing::Not(HasSubstr("p1"))));
    EXPECT_EQ(line_of("p1")["state"], "withdrawn");
    EXPECT_EQ(join(named("later")), "409 entry_closed");
}

TEST_F(Formats, ADoublePairingIsTwoGamesInTurnWithTheFirstMoveSwapped) {
    gather(2, {{"rounds", 1}, {"double", true}});
    start();
    EXPECT_EQ(board(2)["first"], board(1)["second"]);
    server.wait(5s);
    EXPECT_EQ(board(2)["game"], nullptr);

    win(board(1));
    server.wait(5s);
    win(board(2));
    EXPECT_EQ(read()["status"], "ended");
    EXPECT_EQ(line_of("p1")["score"], 1);
}

TEST_F(Formats, ASlowLeaguePairsEveryoneTwiceAndForfeitsForOneWhoLeft) {
    gather(3, {{"format", "round_robin"},
               {"double", true},
               {"clock", {{"days", 3}}},
               {"round_break_s", 0}});
    start();
    EXPECT_EQ(read()["rounds"], 6);
    EXPECT_EQ(join(named("late")), "409 entry_closed");

    for (int number = 1; number <= 6; ++number) {
        finish_round();
        if (number == 3) named("p3").ask("DELETE", path("/players/p3"));
        server.wait(2s);
    }
    EXPECT_EQ(read()["end_reason"], "finished");
    EXPECT_EQ(line_of("p1")["played"], 4);
    EXPECT_EQ(count_of("pairings WHERE forfeit = 1"), 2);
}

TEST_F(Formats, AnArenaPairsThoseWhoAreFreeAndOnlineUntilItsTimeIsUp) {
    gather(4, {{"format", "arena"}, {"minutes", 1}});
    named("p4").hang_up();
    named("p3").ask("PUT", path("/players/p3"), {{"paused", true}});
    start();

    ASSERT_EQ(round(1).size(), 1);
    const Json opener = board();
    win(opener);
    server.wait(6s);
    EXPECT_EQ(round(1).size(), 1) << "the same two met again at once";

    EXPECT_EQ(join(named("p3")), "200");
    server.wait(2s);
    const Json latest = read("/rounds/1?limit=1");
    const std::string next = latest["next"];
    EXPECT_THAT(latest["pairings"].dump(), HasSubstr("p3"));
    EXPECT_EQ(read("/rounds/1?cursor=" + next)["pairings"][0]["game"], opener["game"]);

    move(board(), 0, "h8");
    move(board(), 1, "h9");
    server.wait(55s);
    EXPECT_EQ(read()["end_reason"], "finished");
    EXPECT_EQ(line_of(opener["first"])["score"], 2);
    EXPECT_EQ(game_at(board())["status"], "playing");
}

TEST_F(Formats, TheOnlyTwoInAnArenaMeetAgainAfterHalfAMinute) {
    gather(2, {{"format", "arena"}});
    start();
    const Json opener = board();
    win(opener);

    server.wait(29s);
    EXPECT_EQ(round(1).size(), 1);
    server.wait(3s);
    ASSERT_EQ(round(1).size(), 2);
    EXPECT_EQ(board()["first"], opener["second"]);
}

TEST_F(Formats, TwoInAnArenaWaitForOthersWhoAreAtPlay) {
    gather(4, {{"format", "arena"}});
    start();
    move(board(2), 0, "h8");
    move(board(2), 1, "h9");
    win(board(1));

    server.wait(1min);
    EXPECT_EQ(round(1).size(), 2);
}

TEST_F(Formats, AWeeklyOneStartsByItselfAndMakesNextWeeks) {
    const std::string next_hour = in(std::chrono::days(7) + 30s);
    make({{"starts_at", in(30s)}, {"weekly", true}});
    join(named("p1"));
    server.wait(40s);
    EXPECT_EQ(read()["status"], "waiting");

    join(named("p2"));
    server.wait(2s);
    EXPECT_EQ(read()["round"], 1);

    id = read()["next_week"];
    EXPECT_EQ(read()["starts_at"], next_hour);
    EXPECT_EQ(read()["players"], 0);
    EXPECT_EQ(order("DELETE", ""), "204");
    EXPECT_EQ(count_of("tournaments WHERE next_week IS NULL"), 1);
}

TEST_F(Formats, AWeeklySeriesEndsAfterTenWeeksInWhichNobodyPlayed) {
    make({{"format", "arena"}, {"starts_at", in(1h)}, {"weekly", true}});
    for (int week = 0; week < 10; ++week) {
        start();
        order("POST", "/end");
        ASSERT_TRUE(read()["next_week"].is_string()) << week;
        id = read()["next_week"];
    }

    start();
    EXPECT_EQ(read()["next_week"], nullptr);
}

TEST_F(Formats, BadInputIsRefusedByItsCause) {
    const std::vector<std::pair<Json, std::string>> cases{
        {{{"name", " "}}, "name"},
        {{{"name", std::string(61, 'x')}}, "name"},
        {{{"format", "knockout"}}, "format"},
        {{{"rounds", 31}}, "rounds"},
        {{{"round_break_s", -1}}, "round_break_s"},
        {{{"format", "arena"}, {"minutes", 0}}, "minutes"},
        {{{"format", "arena"}, {"clock", {{"days", 1}}}}, "slow"},
        {{{"clock", {{"initial_s", 1}, {"increment_s", 0}}}}, "clock"},
        {{{"starts_at", "2027-02-30T10:00:00Z"}}, "starts_at"},
        {{{"starts_at", "2027-02-01T10:00:00"}}, "starts_at"},
        {{{"starts_at", "2020-01-01T10:00:00Z"}}, "starts_at"},
        {{{"weekly", true}}, "starts_at"},
        {{{"club", "nothing"}}, "club"},
        {{{"whole_class", true}}, "class"}};
    for (const auto& [fields, cause] : cases) {
        EXPECT_THAT(make(fields).body.value("detail", ""), HasSubstr(cause)) << fields;
    }
    EXPECT_EQ(count_of("tournaments"), 0);

    const Json fields{{"starts_at", "2027-02-01T10:00:00.250+08:00"}, {"key", "once"}};
    EXPECT_EQ(make(fields).body, make(fields).body);
    EXPECT_EQ(read()["starts_at"], "2027-02-01T02:00:00Z");
    EXPECT_EQ(order("POST", "/start"), "409 too_few_players");
    EXPECT_EQ(order("GET", "/rounds/1"), "404 not_found");
}

TEST_F(Formats, OneByLinkIsListedOnlyForThoseInIt) {
    gather(1, {{"listed", false}});
    const auto listed_for = [](Player& viewer, const std::string& query = "") {
        return viewer.ask("GET", "/tournaments" + query).body.at("tournaments").size();
    };

    EXPECT_EQ(listed_for(organiser), 1);
    EXPECT_EQ(listed_for(named("p1"), "?player=p1&status=waiting"), 1);
    EXPECT_EQ(listed_for(stranger(), "?player=p1"), 0);
    EXPECT_EQ(join(guest()), "200");

    make({{"rated", true}});
    EXPECT_EQ(listed_for(stranger()), 1);
    EXPECT_EQ(join(guest()), "403 account_required");
}

TEST_F(Formats, EachCanBeExportedAtEveryStage) {
    const auto export_all = [&] {
        for (const std::string format : {"csv", "trf", "sgf", "rif"}) {
            EXPECT_EQ(order("GET", "/export?format=" + format), "200") << format;
        }
    };

    for (const char* format : {"swiss", "round_robin", "arena"}) {
        make({{"format", format}});
        export_all();
        gather(3, {{"format", format}});
        start();
        export_all();
        finish_round();
        order("POST", "/end");
        export_all();
    }
}

TEST_F(Formats, TheHostRestrictsWhoMakesThem) {
    Player& host = staff("hana", "host");
    Player& teacher = staff("cikgu", "teacher");
    EXPECT_EQ(verdict_of(make(Json::object(), &guest())), "403 account_required");

    host.ask("PUT", "/admin/settings", {{"tournaments_by", "staff"}});
    EXPECT_EQ(verdict_of(make()), "403 not_allowed");
    EXPECT_EQ(verdict_of(make(Json::object(), &teacher)), "201");

    host.ask("PUT", "/admin/settings", {{"tournaments_by", "host"}});
    EXPECT_EQ(verdict_of(make(Json::object(), &teacher)), "403 not_allowed");
    EXPECT_EQ(verdict_of(make(Json::object(), &host)), "201");
    EXPECT_EQ(host.ask("GET", "/info").body["tournaments_by"], "host");
}

TEST_F(Formats, AMutedAccountNamesNothingButStillOrganises) {
    Player& moderator = staff("mo", "moderator");
    gather(2);
    moderator.ask("POST", "/admin/players/olga/mute", Json::object());

    EXPECT_EQ(verdict_of(make()), "403 muted");
    EXPECT_EQ(verdict_of(organiser.ask("POST", "/clubs", {{"name", "Rude"}})), "403 muted");
    EXPECT_EQ(order("PUT", "", {{"name", "Rude"}}), "403 muted");
    EXPECT_EQ(order("POST", "/players", {{"without_device", {"Rude"}}}), "403 muted");
    EXPECT_EQ(order("PUT", "", {{"name", "Friday"}, {"paused", true}}), "200");
    EXPECT_EQ(order("POST", "/start"), "200");
}

class IdleTournaments : public TournamentTest {
protected:
    void stay_idle_for(int days) {
        const std::string time = std::to_string(days) + " * 86400000";
        prune();
        server.database().ask("UPDATE tournaments SET idle_since = idle_since - " + time +
                              ", starts_at = starts_at - " + time);
        prune();
    }
};

TEST_F(IdleTournaments, EndAfterNinetyDaysWithNoChangeAndKeepTheirResults) {
    gather(4);
    start();
    finish_round();
    stay_idle_for(89);
    join(named("late"));
    stay_idle_for(89);
    EXPECT_EQ(read()["status"], "playing");

    stay_idle_for(2);
    EXPECT_EQ(read()["end_reason"], "abandoned");
    stay_idle_for(91);
    EXPECT_EQ(round(1).size(), 2);
}

TEST_F(IdleTournaments, ThatNeverBeganAreDeletedAfterAsLongAgain) {
    gather(1);
    stay_idle_for(91);
    EXPECT_EQ(read()["end_reason"], "abandoned");

    stay_idle_for(91);
    EXPECT_EQ(order("GET", ""), "404 no_such_tournament");
}

TEST_F(IdleTournaments, StayWhileTheirStartIsAheadOrAGameIsInPlay) {
    make({{"starts_at", in(std::chrono::days(200))}});
    gather(2, {{"clock", {{"days", 14}}}});
    start();

    stay_idle_for(100);
    EXPECT_EQ(count_of("tournaments WHERE status <> 'ended'"), 2);
}

class TournamentLimits : public TournamentTest {
protected:
    TournamentLimits() : TournamentTest(Limits{}) {}
};

TEST_F(TournamentLimits, HoldForOrganisersSocketsAndEntrants) {
    for (int count = 0; count < 20; ++count) {
        make({{"format", "round_robin"}});
        const Json answer = organiser.send("watch_tournament", {{"tournament", id}});
        EXPECT_EQ(answer.value("code", "ok"), count < 10 ? "ok" : "limit_reached");
    }
    EXPECT_EQ(verdict_of(make()), "409 limit_reached");

    Json names = Json::array();
    for (int count = 0; count < 100; ++count) {
        names.push_back("Name " + std::to_string(count));
    }
    EXPECT_EQ(order("POST", "/players", {{"without_device", names}}), "200");
    EXPECT_EQ(join(named("p1")), "409 limit_reached");
}

}  // namespace
}  // namespace sebaris::server::simulation
