// Reports, their evidence, and the moderators' queue.
#include "staff_test.hpp"

namespace sebaris::server::simulation {
namespace {

class Reporting : public StaffTest {
protected:
    Reporting() : StaffTest({.quotas = {{"open reports", 3}}}) {}

    static Reply report(Player& reporter, const std::string& name, const Json& about = nullptr,
                        const std::string& text = "Rude.") {
        return reporter.ask("POST", "/reports", {{"name", name}, {"game", about}, {"text", text}});
    }

    static Json queue(Player& reader, const std::string& query = "") {
        return reader.ask("GET", "/admin/reports?" + query).body.at("reports");
    }

    void say(Player& speaker, const std::string& text) {
        EXPECT_EQ(speaker.send("chat", {{"game", game}, {"text", text}})["type"], "ok");
    }

    Player& ana = player("ana");
    Player& ben = player("ben");
    Player& mo = staff("mo", "moderator");
    const std::string game = begin_game(ana, ben);
};

TEST_F(Reporting, AReportKeepsTheChatAsItWasForLongerThanTheGameDoes) {
    say(ben, "<b>idiot</b>");
    say(guest(), "calm down");
    ana.ask("PUT", "/me/blocks/ben");
    EXPECT_EQ(report(ana, "BEN", game, "Rude,\nagain.").status, 201);
    say(ben, "later");
    mo.ask("POST", "/admin/players/ben/ban");

    server.database().ask("UPDATE chat SET said_at = said_at - 31 * 86400000");
    server.database().ask("UPDATE reports SET created_at = created_at - 89 * 86400000");
    prune();

    EXPECT_EQ(count_of("chat"), 0);
    const Json filed = queue(mo).at(0);
    EXPECT_EQ(filed["name"], "ben");
    EXPECT_EQ(filed["reporter"], "ana");
    EXPECT_EQ(filed["text"], "Rude,\nagain.");
    ASSERT_EQ(filed["chat"].size(), 2);
    EXPECT_EQ(filed["chat"][0]["text"], "<b>idiot</b>");
    EXPECT_EQ(filed["chat"][1]["channel"], "spectators");

    server.database().ask("UPDATE reports SET created_at = created_at - 2 * 86400000");
    prune();
    EXPECT_EQ(count_of("reports") + count_of("reported_chat"), 0);
}

TEST_F(Reporting, ABadReportNamesItsCauseAndARepeatMakesNoSecond) {
    EXPECT_EQ(verdict_of(report(ana, "nobody")), "404 no_such_player");
    EXPECT_EQ(verdict_of(report(ana, "ana")), "403 not_allowed");
    EXPECT_EQ(verdict_of(report(ana, "ben", "nothing")), "404 no_such_game");
    EXPECT_EQ(verdict_of(report(ana, "mo", game)), "403 not_allowed");
    for (const std::string& text :
         {std::string(" \n"), std::string("\x1b[2J"), std::string(1'001, 'a')}) {
        EXPECT_EQ(verdict_of(report(ana, "ben", game, text)), "422 invalid_text");
    }
    EXPECT_EQ(count_of("reports"), 0);

    const Json first = report(ana, "ben").body;
    EXPECT_EQ(report(ana, "ben").body, first);
    report(ana, "ben", game);
    report(ana, "mo");
    EXPECT_EQ(verdict_of(report(ana, "ben", game, "More.")), "409 limit_reached");
}

TEST_F(Reporting, ToAStrangerAPupilAndTheirGameDoNotExist) {
    server.database().ask("UPDATE players SET pupil = 1 WHERE name = 'ben'");
    Player& outsider = guest();

    EXPECT_EQ(verdict_of(report(outsider, "ben")), "404 no_such_player");
    EXPECT_EQ(verdict_of(report(outsider, "ana", game)), "404 no_such_game");
    EXPECT_EQ(verdict_of(report(ben, "ana", game)), "201");
}

TEST_F(Reporting, TheQueueIsWorkedOldestFirstAndAModeratorSeesNoneAboutTheirOwnRank) {
    const std::string first = report(ana, "ben").body.at("id");
    const std::string about_mo = report(ana, "mo").body.at("id");
    const std::string last = report(ben, "ana").body.at("id");
    const Json closing{{"status", "closed"}, {"note", "Warned."}};

    const Json page = mo.ask("GET", "/admin/reports?limit=1").body;
    EXPECT_EQ(page["reports"].at(0)["id"], first);
    EXPECT_EQ(queue(mo, "cursor=" + page.value("next", "")).at(0)["id"], last);
    EXPECT_EQ(verdict_of(mo.ask("PUT", "/admin/reports/" + about_mo, closing)), "404 not_found");

    for (const std::string& id : {first, first, last}) {
        EXPECT_EQ(mo.ask("PUT", "/admin/reports/" + id, closing).status, 204);
    }
    EXPECT_EQ(count_of("actions WHERE verb = 'close_report' AND actor = 'mo'"), 2);
    EXPECT_EQ(queue(mo), Json::array());
    EXPECT_EQ(queue(mo, "status=closed").at(0)["id"], last);
    EXPECT_EQ(queue(mo, "status=closed").at(0)["closed_by"], "mo");
    EXPECT_EQ(queue(staff("hana", "host")).at(0)["id"], about_mo);

    mo.ask("PUT", "/admin/reports/" + first, {{"status", "open"}});
    EXPECT_EQ(queue(mo).at(0)["closed_by"], nullptr);
}

TEST_F(Reporting, AnAccountExportsItsOwnReportsAndTakesItsWordsWithIt) {
    say(ana, "hello");
    say(ben, "idiot");
    report(ana, "ben", game);
    report(ben, "ana", game, "Slow.");

    const Json exported = ana.ask("GET", "/me/export").body["reports"];
    ASSERT_EQ(exported.size(), 1);
    EXPECT_EQ(exported[0]["text"], "Rude.");

    ana.ask("DELETE", "/me", {{"password", password}});

    const Json left = queue(mo).at(0);
    EXPECT_EQ(left["reporter"], nullptr);
    EXPECT_EQ(left["text"], "");
    ASSERT_EQ(left["chat"].size(), 1);
    EXPECT_EQ(left["chat"][0]["text"], "idiot");
    EXPECT_EQ(count_of("reported_chat WHERE words = 'hello'"), 1) << "only in the report on ana";
}

TEST_F(Reporting, AReportOutlivesTheAccountThatItIsAbout) {
    say(ben, "idiot");
    const std::string id = report(ana, "ben", game).body.at("id");
    report(ana, "mo");
    ben.ask("DELETE", "/me", {{"password", password}});
    mo.ask("DELETE", "/me", {{"password", password}});
    Player& namesake = staff("ben", "moderator");

    const Json left = queue(namesake);
    ASSERT_EQ(left.size(), 1);
    EXPECT_EQ(left[0]["name"], "Deleted~ben");
    EXPECT_EQ(left[0]["text"], "Rude.");
    EXPECT_EQ(left[0]["chat"].at(0)["from"], "Deleted~ben");
    EXPECT_EQ(left[0]["chat"].at(0)["text"], "idiot");
    EXPECT_EQ(namesake.ask("PUT", "/admin/reports/" + id, {{"status", "closed"}}).status, 204);

    server.database().ask("UPDATE reports SET created_at = created_at - 91 * 86400000");
    prune();
    EXPECT_EQ(count_of("reports") + count_of("reported_chat"), 0);
}

TEST_F(Reporting, AReportOutlivesAGuestWhoIsPruned) {
    Player& heckler = guest();
    say(heckler, "boo");
    report(ana, heckler.ask("GET", "/me").body.at("name"), game);

    const std::string guests = "players WHERE name LIKE 'Guest~%'";
    server.database().ask("DELETE FROM tokens WHERE player IN (SELECT id FROM " + guests + ")");
    server.database().ask("DELETE FROM presence");
    server.database().ask("UPDATE players SET last_seen_at = 0");
    prune();

    EXPECT_EQ(count_of(guests), 0);
    EXPECT_EQ(queue(mo).at(0)["chat"].at(0)["text"], "boo");
}

}  // namespace
}  // namespace sebaris::server::simulation
