// What hosts and moderators do, from the shell and from the host's page.
#include "easy_win.hpp"
#include "staff_test.hpp"

namespace sebaris::server::simulation {
namespace {

class Moderation : public StaffTest {
protected:
    /// "by action subject detail" for each of the latest lines of the log, oldest first.
    std::vector<std::string> logged(int lines) {
        std::vector<std::string> found;
        const Reply page = hana.ask("GET", "/admin/log?limit=" + std::to_string(lines));
        for (const Json& line : page.body.at("actions")) {
            std::string text = line["by"].is_null() ? "shell" : line["by"];
            for (const char* key : {"action", "subject", "detail"}) {
                text += ' ' + line.value(key, "");
            }
            found.insert(found.begin(), text);
        }
        return found;
    }

    std::string register_as(const std::string& name) {
        return verdict_of(
            stranger().ask("POST", "/accounts", {{"name", name}, {"password", password}}));
    }

    Player& ana = player("ana", 2);
    Player& hana = staff("hana", "host");
    Player& mo = staff("mo", "moderator");
};

TEST_F(Moderation, ABanReachesEveryFeatureAndIsLoggedOnce) {
    Player& ben = player("ben");
    begin_game(ana, ben, Json::object(), {"h8", "h9"});
    ana.send("seek");

    EXPECT_EQ(admin({.verb = "ban", .subject = "ANA"}), "Done: banned ana (#1)\n");

    EXPECT_FALSE(ana.is_open());
    EXPECT_EQ(ben.take("ended").at(0)["winner"], "white");
    EXPECT_EQ(ben.ask("GET", "/lobby").body["seeks"], Json::array());
    EXPECT_THAT(admin({.verb = "ban", .subject = "ana"}), HasSubstr("Nothing changed"));
    EXPECT_EQ(count_of("actions WHERE verb = 'ban'"), 1);
}

TEST_F(Moderation, TheLogSaysWhoDidWhatAndOnlyWhatChangedSomething) {
    EXPECT_EQ(mo.ask("DELETE", "/admin/players/ana/ban").status, 204);
    EXPECT_EQ(mo.ask("POST", "/admin/players/ana/void-points").status, 204);
    EXPECT_EQ(verdict_of(mo.ask("PUT", "/admin/players/ana/name", {{"name", "HANA"}})),
              "409 name_taken");
    EXPECT_EQ(verdict_of(mo.ask("POST", "/admin/players/ana/ban", {{"reason", "a\nb"}})),
              "422 invalid_text");

    mo.ask("POST", "/admin/players/ana/ban", {{"reason", "rude"}});
    hana.ask("DELETE", "/admin/players/ana/ban");

    EXPECT_THAT(logged(3),
                ElementsAre("shell role mo moderator", "mo ban ana rude", "hana unban ana "));
    EXPECT_THAT(admin({.verb = "log", .count = 2}), HasSubstr("mo (#3) banned ana (#1): rude"));

    const std::string next = hana.ask("GET", "/admin/log?limit=3").body.at("next");
    const Json rest = hana.ask("GET", "/admin/log?cursor=" + next).body;
    EXPECT_EQ(rest["actions"].size(), 1);
    EXPECT_EQ(rest["next"], nullptr);
}

TEST_F(Moderation, APlayerIsToldAtOnceAndAtEachHelloUntilTheyDismissIt) {
    Player& old_client = holding(ana.token);
    old_client.send("hello", {{"token", ana.token}});

    mo.ask("PUT", "/admin/players/ana/name", {{"name", "anna"}});
    mo.ask("POST", "/admin/players/anna/mute", {{"minutes", 5}, {"reason", "rude"}});

    const auto told = ana.take("notice");
    ASSERT_EQ(told.size(), 2);
    EXPECT_EQ(told[0]["notice"]["kind"], "renamed");
    EXPECT_EQ(told[1]["notice"]["detail"], "rude");
    EXPECT_EQ(told[1]["notice"]["until"], ana.ask("GET", "/me").body["muted_until"]);
    EXPECT_THAT(old_client.take("notice"), IsEmpty());

    const std::string first = "/me/notices/" + told[0]["notice"].value("id", "");
    mo.ask("DELETE", first);
    EXPECT_EQ(ana.ask("GET", "/me/export").body["notices"].size(), 2);
    ana.ask("DELETE", first);
    Player& later = stranger(2);
    later.send("hello", {{"token", ana.token}});
    EXPECT_THAT(later.take("notice"), ElementsAre(told[1]));

    server.database().ask("UPDATE notices SET created_at = created_at - 91 * 86400000");
    prune();
    EXPECT_EQ(ana.ask("GET", "/me/notices").body["notices"], Json::array());
}

TEST_F(Moderation, AMuteEndsWithItsTimeOrAModeratorsWord) {
    const auto muted_until = [&] {
        return mo.ask("GET", "/admin/players/ana").body["muted_until"];
    };
    EXPECT_EQ(mo.ask("POST", "/admin/players/ana/mute", {{"minutes", 0}}).status, 400);

    mo.ask("POST", "/admin/players/ana/mute", {{"minutes", 1}});
    EXPECT_NE(muted_until(), nullptr);
    server.wait(1min);
    EXPECT_EQ(muted_until(), nullptr);

    const Json line{{"game", begin_game(ana, mo)}, {"text", "hello"}};
    mo.ask("POST", "/admin/players/ana/mute");
    EXPECT_EQ(ana.send("chat", line)["code"], "muted");
    mo.ask("DELETE", "/admin/players/ana/mute");
    EXPECT_EQ(ana.send("chat", line)["type"], "ok");
}

TEST_F(Moderation, AReservedNameCannotBeTakenInAnyDisguiseUntilItIsFreed) {
    player("Idiot");
    mo.ask("PUT", "/admin/players/idiot/name", {{"name", "ben"}, {"reserve", true}});

    for (const char* name : {"idiot", "IDIOT", "1d10t"}) {
        EXPECT_EQ(register_as(name), "409 name_taken") << name;
    }
    EXPECT_EQ(verdict_of(mo.ask("PUT", "/admin/reserved-names/a%20b")), "422 invalid_name");
    EXPECT_EQ(mo.ask("GET", "/admin/reserved-names").body["names"], Json::array({"Idiot"}));

    mo.ask("DELETE", "/admin/reserved-names/IDIOT");
    EXPECT_EQ(register_as("idiot"), "201");
}

TEST_F(Moderation, WinsAreListedLatestFirstAndVoidedOneByOneOrAllAtOnce) {
    std::vector<std::string> ids;
    for (const std::uint32_t seed : {0, 100, 200}) {
        ids.push_back(ana.ask("POST", "/results", win_over_easy(seed)).body.at("id"));
    }
    server.wait(5s);

    const Json page = mo.ask("GET", "/admin/players/ana/results?limit=2").body;
    EXPECT_EQ(page["results"][0]["id"], ids[2]);
    const Json rest =
        mo.ask("GET", "/admin/players/ana/results?cursor=" + page.value("next", "")).body;
    ASSERT_EQ(rest["results"].size(), 1);
    EXPECT_EQ(rest["results"][0]["id"], ids[0]);

    mo.ask("POST", "/admin/results/" + ids[0] + "/void");
    EXPECT_EQ(ana.take("notice").at(0)["notice"]["detail"], ids[0]);
    EXPECT_GT(ana.ask("GET", "/me").body["points"], 0);

    mo.ask("POST", "/admin/players/ana/void-points");
    EXPECT_EQ(ana.take("notice").at(0)["notice"]["kind"], "points_voided");
    EXPECT_EQ(ana.ask("GET", "/me").body["points"], 0);
}

TEST_F(Moderation, UndoingRatedGamesMendsTheOpponentAndTellsThePlayer) {
    Player& ben = player("ben");
    ben.send("resign", {{"game", begin_game(ana, ben, {{"rated", true}}, {"h8", "h9"})}});
    EXPECT_LT(ben.ask("GET", "/me").body["ratings"].at(0)["rating"], 1500);

    EXPECT_EQ(mo.ask("POST", "/admin/players/ana/undo-ratings").status, 204);

    EXPECT_EQ(ana.ask("GET", "/me").body["ratings"], Json::array());
    EXPECT_EQ(count_of("ratings WHERE round(rating) <> 1500"), 0);
    EXPECT_EQ(ana.take("notice").at(0)["notice"]["kind"], "ratings_undone");
    EXPECT_THAT(logged(1), ElementsAre("mo undo_ratings ana 1"));
}

TEST_F(Moderation, TheOverviewCountsTodayAndTheFastestEarnerIsVoidedInOneStep) {
    guest();
    hana.hang_up();
    mo.send("resign", {{"game", begin_game(ana, mo, Json::object(), {"h8", "h9"})}});
    mo.ask("POST", "/reports", {{"name", "ana"}, {"text", "Too fast."}});
    ana.ask("POST", "/results", win_over_easy());
    ana.ask("POST", "/sessions", {{"name", "mo"}, {"password", "a guess"}});
    ana.ask("GET", "/games/nothing");
    server.wait(5s);

    const Json overview = hana.ask("GET", "/admin/overview").body;
    EXPECT_EQ(overview["online"], 3);
    EXPECT_EQ(overview["online_names"].at(0), "ana");
    EXPECT_EQ(overview["open_reports"], 1);
    EXPECT_EQ(overview["days"].size(), 30);
    EXPECT_EQ(overview["days"].back()["accounts"], 3);
    EXPECT_EQ(overview["days"].back()["games"], 1);
    EXPECT_EQ(overview["refusals"], Json::parse(R"([{"code": "bad_credentials", "count": 1}])"));

    const Json fastest = mo.ask("GET", "/admin/earners").body["players"].at(0);
    EXPECT_EQ(fastest["points_per_minute"], 10);
    mo.ask("POST", "/admin/players/" + fastest.value("name", "") + "/void-points");
    EXPECT_EQ(mo.ask("GET", "/admin/earners").body["players"], Json::array());
}

TEST_F(Moderation, ADeletedAccountLeavesItsGameItsNameAndNoNotice) {
    begin_game(ana, mo, Json::object(), {"h8", "h9"});
    mo.ask("POST", "/admin/players/ana/mute");

    EXPECT_EQ(hana.ask("DELETE", "/admin/players/ana").status, 204);

    EXPECT_FALSE(ana.is_open());
    EXPECT_EQ(mo.take("ended").at(0)["winner"], "white");
    EXPECT_EQ(count_of("notices WHERE player = 1"), 0);
    EXPECT_THAT(logged(1), ElementsAre("hana delete ana "));
    EXPECT_EQ(register_as("ana"), "201");
    EXPECT_EQ(verdict_of(hana.ask("DELETE", "/admin/players/Bot~Tupai")), "403 not_allowed");
}

TEST_F(Moderation, AccountsAreListedByPartOfTheNameByRoleAndInPages) {
    const auto names = [&](const std::string& query) {
        std::string found;
        const Reply page = mo.ask("GET", "/admin/players?" + query);
        for (const Json& each : page.body.at("players")) {
            found += each.value("name", "") + ' ';
        }
        return found;
    };
    guest();

    EXPECT_EQ(names(""), "ana hana mo ");
    EXPECT_EQ(names("search=AN"), "ana hana ");
    EXPECT_EQ(names("role=host"), "hana ");
    EXPECT_THAT(names("guests=true"), HasSubstr("Guest~"));
    EXPECT_EQ(names("cursor=" + mo.ask("GET", "/admin/players?limit=2").body.value("next", "")),
              "mo ");
}

TEST_F(Moderation, SettingsHoldAtOnceAndEachChangeIsLogged) {
    const Json change{{"name", "Kelab <5>"}, {"chat", true}, {"house_bots", false}};
    EXPECT_EQ(hana.ask("PUT", "/admin/settings", change).body["guests"], true);

    const Json info = stranger().ask("GET", "/info").body;
    EXPECT_EQ(info["name"], "Kelab <5>");
    EXPECT_EQ(info["announcement"], nullptr);
    EXPECT_EQ(info["house_bots"], false);
    EXPECT_EQ(ana.send("challenge", {{"name", "Bot~Tupai"}})["code"], "no_such_player");
    EXPECT_THAT(logged(2),
                ElementsAre("hana setting name Kelab <5>", "hana setting house_bots off"));

    const Json too_long{{"name", ""}, {"announcement", std::string(501, 'a')}};
    EXPECT_EQ(verdict_of(hana.ask("PUT", "/admin/settings", too_long)), "422 invalid_text");
    EXPECT_EQ(hana.ask("GET", "/admin/settings").body["name"], "Kelab <5>");
}

}  // namespace
}  // namespace sebaris::server::simulation
