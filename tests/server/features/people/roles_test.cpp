// Who may have a role, and whom they may act on.
#include "sebaris/accounts/refusals.hpp"
#include "sebaris/accounts/sql/tokens.hpp"
#include "sebaris/moderation/actions.hpp"

#include "staff_test.hpp"

namespace sebaris::server::simulation {
namespace {

class Roles : public StaffTest {
protected:
    static std::string give(Player& actor, const std::string& name, const std::string& role) {
        return verdict_of(actor.ask("PUT", "/admin/players/" + name + "/role", {{"role", role}}));
    }

    Player& hana = staff("hana", "host");
};

TEST_F(Roles, ARoleWorksFromItsGivingToItsTaking) {
    Player& ana = player("ana");
    EXPECT_EQ(ana.ask("GET", "/me").body["role"], "player");

    EXPECT_EQ(give(hana, "ANA", "moderator"), "204");
    EXPECT_EQ(ana.ask("GET", "/me").body["role"], "moderator");
    EXPECT_EQ(stranger().ask("GET", "/players/ana").body, ana.ask("GET", "/me").body);
    EXPECT_EQ(ana.ask("GET", "/admin/players").status, 200);

    EXPECT_EQ(give(hana, "ana", "player"), "204");
    EXPECT_EQ(verdict_of(ana.ask("GET", "/admin/players")), "403 not_allowed");
}

TEST_F(Roles, ATokenCarriesNoMoreThanItWasMadeWithNorThanItsOwnerHas) {
    Player& mo = staff("mo", "moderator");
    const Json made = mo.ask("POST", "/me/tokens", {{"label", "x"}, {"with_role", true}}).body;
    Player& script = holding(made.at("token"));
    EXPECT_EQ(made["role"], "moderator");

    give(hana, "mo", "host");
    EXPECT_EQ(script.ask("GET", "/admin/players").status, 200);
    EXPECT_EQ(script.ask("GET", "/admin/log").status, 403);

    give(mo, "mo", "teacher");
    EXPECT_EQ(script.ask("GET", "/admin/players").status, 403);
}

TEST_F(Roles, NobodyActsOnAnEqualOrHigherRole) {
    Player& mo = staff("mo", "moderator");
    staff("max", "moderator");
    staff("hugo", "host");
    staff("tia", "teacher");
    const Json body{{"name", "other"}, {"role", "player"}};
    const auto expect_refused = [&](Player& actor, const char* method, const std::string& path) {
        EXPECT_EQ(verdict_of(actor.ask(method, "/admin/players/" + path, body)), "403 not_allowed")
            << method << ' ' << path;
    };

    for (const auto& [actor, name] : std::vector<std::pair<Player*, std::string>>{
             {&mo, "mo"}, {&mo, "max"}, {&mo, "hugo"}, {&hana, "hugo"}}) {
        for (const char* deed : {"/ban", "/mute", "/void-points", "/undo-ratings", "/reset-link"}) {
            expect_refused(*actor, "POST", name + deed);
        }
        for (const char* deed : {"", "/ban", "/mute"}) {
            expect_refused(*actor, "DELETE", name + deed);
        }
        for (const char* deed : {"/name", "/role"}) {
            expect_refused(*actor, "PUT", name + deed);
        }
    }

    EXPECT_EQ(count_of("actions WHERE actor IS NOT NULL"), 0);
    EXPECT_EQ(mo.ask("POST", "/admin/players/tia/ban").status, 204);
    EXPECT_EQ(hana.ask("POST", "/admin/players/mo/ban").status, 204);
}

TEST_F(Roles, OnlyAPersonsOwnAccountTakesARole) {
    player("pia");
    server.database().ask("UPDATE players SET pupil = 1 WHERE name = 'pia'");
    const std::string visitor = guest().ask("GET", "/me").body.at("name");

    EXPECT_EQ(give(hana, visitor, "teacher"), "403 account_required");
    EXPECT_EQ(give(hana, "pia", "teacher"), "403 not_allowed");
    EXPECT_EQ(give(hana, "Bot~Tupai", "host"), "403 not_allowed");
    EXPECT_EQ(give(hana, "pia", "king"), "400 bad_request");
}

TEST_F(Roles, TheLastHostStaysAndABannedOneDoesNotCount) {
    staff("hugo", "host");
    admin({.verb = "ban", .subject = "hugo"});
    const std::string game = begin_game(hana, player("ana"), Json::object(), {"h8", "h9"});

    EXPECT_EQ(give(hana, "hana", "player"), "409 last_host");
    EXPECT_EQ(verdict_of(hana.ask("DELETE", "/me", {{"password", password}})), "409 last_host");
    EXPECT_THAT(admin({.verb = "ban", .subject = "hana"}), HasSubstr("needs a host"));
    EXPECT_THAT(admin({.verb = "role", .subject = "hana", .detail = "teacher"}),
                HasSubstr("needs a host"));
    EXPECT_EQ(hana.ask("GET", "/games/" + game).body["status"], "playing");

    admin({.verb = "unban", .subject = "hugo"});
    EXPECT_EQ(give(hana, "hana", "player"), "204");
}

TEST_F(Roles, OfTwoHostsWhoLeaveTogetherOneStays) {
    Player& hugo = staff("hugo", "host");

    hana.start_asking("DELETE", "/me", {{"password", password}});
    hugo.start_asking("PUT", "/admin/players/hugo/role", {{"role", "player"}});
    server.wait(2s);

    EXPECT_EQ(count_of("players WHERE role = 'host' AND name IS NOT NULL"), 1);
}

TEST_F(Roles, AChangeLooksAtTheRoleAgainAsItIsWritten) {
    player("ana");
    const Player& mo = staff("mo", "moderator");
    Context& context = server.context();
    const auto as_admitted =
        finish(context.database.read(accounts::sql::find_token_hashed, mo.token));

    give(hana, "mo", "player");

    EXPECT_EQ(finish(moderation::ban(context, as_admitted, "ana", "")).error(),
              refusal::lacks_role);
    EXPECT_EQ(count_of("players WHERE banned_at IS NOT NULL"), 0);
}

}  // namespace
}  // namespace sebaris::server::simulation
