// Getting in with the first host's link, a reset link, a recovery code or a card.
#include "sebaris/accounts/sql/players.hpp"
#include "sebaris/accounts/tickets.hpp"

#include "staff_test.hpp"

namespace sebaris::server::simulation {
namespace {

using accounts::TicketKind;

class Tickets : public StaffTest {
protected:
    static constexpr const char* new_password = "an open four";

    std::string card_for(const std::string& name) {
        Context& context = server.context();
        const auto account = finish(context.database.read(accounts::sql::find_account_named, name));
        const auto card = accounts::new_ticket(context, TicketKind::card);
        server.run(context.database.write(accounts::sql::issue_ticket, account.value().id,
                                          card.record, std::nullopt));
        return card.secret;
    }

    static std::string link_for(Player& host, const std::string& name) {
        return host.ask("POST", "/admin/players/" + name + "/reset-link").body.at("secret");
    }

    static Json codes_of(Player& owner) {
        return owner.ask("POST", "/me/recovery-codes", {{"password", password}}).body.at("codes");
    }

    Reply claim(const std::string& secret, const std::string& name, const char* typed = password) {
        return door.ask("POST", "/host", {{"secret", secret}, {"name", name}, {"password", typed}});
    }
    Reply reset(const std::string& secret, const char* typed = new_password) {
        return door.ask("POST", "/password-resets", {{"secret", secret}, {"password", typed}});
    }
    Reply recover(const std::string& name, const std::string& code) {
        return door.ask("POST", "/recoveries",
                        {{"name", name}, {"code", code}, {"password", new_password}});
    }
    Reply show(const std::string& card) {
        return door.ask("POST", "/sessions/card", {{"secret", card}});
    }
    int log_in(const std::string& name, const char* typed) {
        return door.ask("POST", "/sessions", {{"name", name}, {"password", typed}}).status;
    }

    Player& door = stranger();
};

TEST_F(Tickets, TheFirstHostsLinkWorksOnceWhateverThePolicy) {
    admin({.verb = "registration", .subject = "closed"});
    const std::string old = finish(accounts::offer_hosting(server.context())).value();
    const std::string link = finish(accounts::offer_hosting(server.context())).value();

    EXPECT_EQ(verdict_of(claim(old, "hana")), "403 bad_secret");
    EXPECT_EQ(verdict_of(claim(link, "h")), "422 invalid_name");
    EXPECT_EQ(verdict_of(claim(link, "admin")), "409 name_taken");
    EXPECT_EQ(verdict_of(claim(link, "hana", "short")), "422 weak_password");

    Player& hana = holding(claim(link, "hana").body.at("token"));
    EXPECT_EQ(hana.ask("GET", "/admin/log").body["actions"][0]["action"], "first_host");
    EXPECT_EQ(verdict_of(claim(link, "hugo")), "403 bad_secret");
    EXPECT_EQ(finish(accounts::offer_hosting(server.context())), std::nullopt);
}

TEST_F(Tickets, TheFirstHostsLinkTakesAnAccountOnlyWithItsPassword) {
    Player& ana = player("ana");
    const std::string link = finish(accounts::offer_hosting(server.context())).value();

    EXPECT_EQ(verdict_of(claim(link, "ana", new_password)), "409 name_taken");
    EXPECT_EQ(verdict_of(claim(link, "ANA")), "201");
    EXPECT_EQ(ana.ask("GET", "/me").body["role"], "host");
}

TEST_F(Tickets, AResetLinkWorksOnceAndEndsEveryOtherWayIn) {
    Player& hana = staff("hana", "host");
    Player& ana = player("ana");
    Player& script = holding(ana.ask("POST", "/me/tokens", {{"label", "x"}}).body.at("token"));
    const std::string code = codes_of(ana).at(0);
    const std::string card = card_for("ana");
    const std::string replaced = link_for(hana, "ana");
    const std::string link = link_for(hana, "ana");

    EXPECT_EQ(verdict_of(reset(replaced)), "403 bad_secret");
    EXPECT_EQ(verdict_of(reset(card)), "403 bad_secret");
    EXPECT_EQ(verdict_of(show(link)), "403 bad_secret");
    EXPECT_EQ(verdict_of(reset(link, "short")), "422 weak_password");
    EXPECT_EQ(door.ask("POST", "/password-resets/check", {{"secret", link}}).body["name"], "ana");
    EXPECT_TRUE(ana.is_open());

    EXPECT_EQ(holding(reset(link).body.at("token")).ask("GET", "/me").body["name"], "ana");

    EXPECT_FALSE(ana.is_open());
    EXPECT_EQ(script.ask("GET", "/me").status, 401);
    for (const Reply& again : {reset(link), show(card), recover("ana", code)}) {
        EXPECT_EQ(verdict_of(again), "403 bad_secret");
    }
    EXPECT_EQ(log_in("ana", password), 401);
    EXPECT_EQ(log_in("ana", new_password), 201);
}

TEST_F(Tickets, OfTwoUsesOfOneLinkSideBySideOneCounts) {
    player("ana");
    const Json body{{"secret", link_for(staff("hana", "host"), "ana")}, {"password", new_password}};
    server.database().ask("CREATE TABLE uses (id TEXT)");
    server.database().ask(
        "CREATE TRIGGER counted AFTER INSERT ON tokens BEGIN INSERT INTO uses VALUES (new.id); "
        "END");

    stranger(1, "192.0.2.1").start_asking("POST", "/password-resets", body);
    stranger(1, "192.0.2.2").start_asking("POST", "/password-resets", body);
    server.wait(2s);

    EXPECT_EQ(count_of("uses"), 1);
}

TEST_F(Tickets, AResetLinkEndsWithItsDayOrWhenEitherRoleChanges) {
    Player& hana = staff("hana", "host");
    Player& hugo = staff("hugo", "host");
    player("ana");

    const std::string stale = link_for(hana, "ana");
    server.database().ask("UPDATE tickets SET expires_at = expires_at - 86400000");
    EXPECT_EQ(verdict_of(reset(stale)), "403 bad_secret");
    prune();
    EXPECT_EQ(count_of("tickets"), 0);

    const std::string of_former_host = link_for(hugo, "ana");
    admin({.verb = "role", .subject = "hugo", .detail = "player"});
    EXPECT_EQ(verdict_of(reset(of_former_host)), "403 bad_secret");

    const std::string for_new_host = link_for(hana, "ana");
    admin({.verb = "role", .subject = "ana", .detail = "host"});
    EXPECT_EQ(verdict_of(reset(for_new_host)), "403 bad_secret");
}

TEST_F(Tickets, AResetEndsTheLinksThatTheAccountHadMade) {
    Player& hana = staff("hana", "host");
    const std::string code = codes_of(hana).at(0);
    player("ana");

    const std::string before_recovery = link_for(hana, "ana");
    Player& back = holding(recover("hana", code).body.at("token"));
    EXPECT_EQ(verdict_of(reset(before_recovery)), "403 bad_secret");

    const std::string before_reset = link_for(back, "ana");
    admin({.verb = "reset-password", .subject = "hana", .detail = password});
    EXPECT_EQ(verdict_of(reset(before_reset)), "403 bad_secret");
}

TEST_F(Tickets, EachRecoveryCodeWorksOnceForItsOwnAccount) {
    Player& ana = player("ana");
    player("ben");
    EXPECT_EQ(verdict_of(ana.ask("POST", "/me/recovery-codes", {{"password", "a guess"}})),
              "403 wrong_password");
    const std::string replaced = codes_of(ana).at(0);
    const Json codes = codes_of(ana);
    const std::string card = card_for("ana");
    std::string typed = codes.at(0);
    std::ranges::replace(typed, '-', ' ');

    EXPECT_EQ(verdict_of(recover("ana", replaced)), "403 bad_secret");
    EXPECT_EQ(verdict_of(recover("ben", typed)), "403 bad_secret");
    Player& back = holding(recover("Ana ", typed).body.at("token"));

    EXPECT_FALSE(ana.is_open());
    EXPECT_EQ(verdict_of(show(card)), "403 bad_secret");
    EXPECT_EQ(verdict_of(recover("ana", typed)), "403 bad_secret");
    EXPECT_EQ(back.ask("GET", "/me/recovery-codes").body["left"], 7);
    EXPECT_EQ(log_in("ana", new_password), 201);

    EXPECT_EQ(back.ask("DELETE", "/me", {{"password", new_password}}).status, 204);
    EXPECT_EQ(count_of("tickets"), 0);
}

TEST_F(Tickets, ANewCardEndsTheOldOneAndAllThatItOpened) {
    Player& by_password = player("pia");
    const std::string lost = card_for("pia");
    Player& finder = holding(show(lost).body.at("token"));
    Player& script = holding(finder.ask("POST", "/me/tokens", {{"label", "x"}}).body.at("token"));

    const std::string card = card_for("pia");

    EXPECT_EQ(verdict_of(show(lost)), "403 bad_secret");
    EXPECT_EQ(finder.ask("GET", "/me").status, 401);
    EXPECT_EQ(script.ask("GET", "/me").status, 401);
    EXPECT_EQ(by_password.ask("GET", "/me").status, 200);

    admin({.verb = "ban", .subject = "pia"});
    EXPECT_EQ(verdict_of(show(card)), "403 banned");
}

TEST_F(Tickets, GuessesAreLimitedButKeepNoClassmateOut) {
    player("pia");
    const std::string card = card_for("pia");

    for (int guess = 0; guess < 10; ++guess) {
        EXPECT_EQ(verdict_of(show("a guess")), "403 bad_secret");
    }
    EXPECT_EQ(verdict_of(show("a guess")), "429 rate_limited");
    for (int pupil = 0; pupil < 40; ++pupil) {
        EXPECT_EQ(show(card).status, 201);
    }

    for (int guess = 0; guess < 200; ++guess) {
        show("a guess");
    }
    EXPECT_EQ(verdict_of(show(card)), "429 rate_limited");
}

TEST_F(Tickets, APupilsAccountIsTheTeachersToManage) {
    Player& pia = player("pia");
    server.database().ask("UPDATE players SET pupil = 1 WHERE name = 'pia'");
    const Json proof{{"password", password}};

    EXPECT_EQ(pia.ask("GET", "/me").body["pupil"], true);
    EXPECT_EQ(verdict_of(pia.ask("DELETE", "/me", proof)), "403 not_allowed");
    EXPECT_EQ(verdict_of(pia.ask("POST", "/me/bot")), "403 not_allowed");
    EXPECT_EQ(verdict_of(pia.ask("POST", "/me/recovery-codes", proof)), "403 not_allowed");
}

}  // namespace
}  // namespace sebaris::server::simulation
