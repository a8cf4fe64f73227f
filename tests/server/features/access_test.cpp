// Every route and command against every kind of caller. A new route needs a row in the table.
#include "sebaris/protocol/descriptions.hpp"

#include "staff_test.hpp"

namespace sebaris::server::simulation {
namespace {

enum class Who : std::uint8_t {
    /// Anyone, even on a server for members only.
    entrants,
    anyone,
    logins,
    teachers,
    moderators,
    hosts,
};

struct GuardedRoute {
    std::string name;
    Who who;
};

const std::vector<GuardedRoute> guarded_routes{
    {"GET /healthz", Who::entrants},
    {"GET /readyz", Who::entrants},
    {"GET /info", Who::entrants},
    {"GET /openapi.json", Who::entrants},
    {"GET /asyncapi.json", Who::entrants},
    {"GET /ws", Who::entrants},
    {"POST /accounts", Who::entrants},
    {"POST /sessions", Who::entrants},
    {"POST /sessions/card", Who::entrants},
    {"POST /host", Who::entrants},
    {"POST /password-resets", Who::entrants},
    {"POST /password-resets/check", Who::entrants},
    {"POST /recoveries", Who::entrants},

    {"GET /metrics", Who::anyone},
    {"GET /games/{id}", Who::anyone},
    {"GET /games/{id}/record", Who::anyone},
    {"GET /results/{id}", Who::anyone},
    {"GET /leaderboard", Who::anyone},
    {"GET /lobby", Who::anyone},
    {"GET /players", Who::anyone},
    {"GET /players/{name}", Who::anyone},
    {"GET /players/{name}/games", Who::anyone},
    {"GET /players/{name}/ratings", Who::anyone},
    {"GET /players/{name}/versus/{other}", Who::anyone},
    {"GET /explorer", Who::anyone},
    {"GET /explorer/games", Who::anyone},
    {"GET /tournaments", Who::anyone},
    {"GET /tournaments/{id}", Who::anyone},
    {"GET /tournaments/{id}/standings", Who::anyone},
    {"GET /tournaments/{id}/rounds/{n}", Who::anyone},
    {"GET /tournaments/{id}/games", Who::anyone},
    {"GET /tournaments/{id}/log", Who::anyone},
    {"GET /tournaments/{id}/export", Who::anyone},

    {"GET /me", Who::logins},
    {"DELETE /me", Who::logins},
    {"PUT /me/password", Who::logins},
    {"POST /me/bot", Who::logins},
    {"GET /me/export", Who::logins},
    {"GET /me/tokens", Who::logins},
    {"POST /me/tokens", Who::logins},
    {"DELETE /me/tokens/{id}", Who::logins},
    {"GET /me/recovery-codes", Who::logins},
    {"POST /me/recovery-codes", Who::logins},
    {"GET /me/notices", Who::logins},
    {"DELETE /me/notices/{id}", Who::logins},
    {"GET /me/blocks", Who::logins},
    {"PUT /me/blocks/{name}", Who::logins},
    {"DELETE /me/blocks/{name}", Who::logins},
    {"GET /me/games", Who::logins},
    {"GET /me/seeks", Who::logins},
    {"GET /me/progress", Who::logins},
    {"POST /me/progress", Who::logins},
    {"POST /results", Who::logins},
    {"POST /reports", Who::logins},

    // Who may do what within a club is in tests/end-to-end/clubs.
    {"POST /clubs", Who::logins},
    {"GET /clubs", Who::logins},
    {"POST /clubs/join", Who::logins},
    {"GET /clubs/{id}", Who::logins},
    {"PUT /clubs/{id}", Who::logins},
    {"DELETE /clubs/{id}", Who::logins},
    {"POST /clubs/{id}/code", Who::logins},
    {"GET /clubs/{id}/members", Who::logins},
    {"DELETE /clubs/{id}/members/{name}", Who::logins},
    {"PUT /clubs/{id}/owners/{name}", Who::logins},
    {"POST /clubs/{id}/handover", Who::logins},
    {"GET /clubs/{id}/leaderboard", Who::logins},
    {"GET /clubs/{id}/games", Who::logins},

    // Who may do what within a tournament is in tournament_organisers_test.cpp.
    {"POST /tournaments", Who::logins},
    {"PUT /tournaments/{id}", Who::logins},
    {"DELETE /tournaments/{id}", Who::logins},
    {"POST /tournaments/{id}/start", Who::logins},
    {"POST /tournaments/{id}/end", Who::logins},
    {"POST /tournaments/{id}/players", Who::logins},
    {"PUT /tournaments/{id}/players/{name}", Who::logins},
    {"DELETE /tournaments/{id}/players/{name}", Who::logins},
    {"PUT /tournaments/{id}/rounds/{n}/boards/{board}", Who::logins},

    // Who may read or change a study is in tests/end-to-end/studies.
    {"GET /studies/{id}", Who::anyone},
    {"GET /studies/{id}/sgf", Who::anyone},
    {"GET /studies", Who::logins},
    {"POST /studies", Who::logins},
    {"PUT /studies/{id}", Who::logins},
    {"DELETE /studies/{id}", Who::logins},
    {"PUT /studies/{id}/sharing", Who::logins},
    {"PUT /me/uploads/{key}/{part}", Who::logins},
    {"GET /clubs/{id}/exercises", Who::logins},
    {"POST /clubs/{id}/exercises/{exercise}/attempts", Who::logins},
    {"POST /clubs/{id}/exercises", Who::teachers},
    {"DELETE /clubs/{id}/exercises/{exercise}", Who::teachers},
    {"GET /clubs/{id}/exercises/{exercise}/results", Who::teachers},

    {"POST /clubs/{id}/pupils", Who::teachers},
    {"PUT /clubs/{id}/pupils/{name}", Who::teachers},
    {"DELETE /clubs/{id}/pupils/{name}", Who::teachers},
    {"POST /clubs/{id}/pupils/{name}/release", Who::teachers},
    {"POST /clubs/{id}/pupils/{name}/move", Who::teachers},
    {"POST /clubs/{id}/pupils/{name}/reset-link", Who::teachers},
    {"DELETE /clubs/{id}/pupils/{name}/card", Who::teachers},
    {"POST /clubs/{id}/passwords", Who::teachers},
    {"POST /clubs/{id}/cards", Who::teachers},
    {"GET /clubs/{id}/progress", Who::teachers},
    {"GET /clubs/{id}/progress.csv", Who::teachers},

    {"GET /admin/players", Who::moderators},
    {"GET /admin/players/{name}", Who::moderators},
    {"POST /admin/players/{name}/ban", Who::moderators},
    {"DELETE /admin/players/{name}/ban", Who::moderators},
    {"POST /admin/players/{name}/mute", Who::moderators},
    {"DELETE /admin/players/{name}/mute", Who::moderators},
    {"PUT /admin/players/{name}/name", Who::moderators},
    {"GET /admin/players/{name}/results", Who::moderators},
    {"POST /admin/players/{name}/void-points", Who::moderators},
    {"POST /admin/players/{name}/undo-ratings", Who::moderators},
    {"POST /admin/results/{id}/void", Who::moderators},
    {"GET /admin/earners", Who::moderators},
    {"GET /admin/reports", Who::moderators},
    {"PUT /admin/reports/{id}", Who::moderators},
    {"GET /admin/reserved-names", Who::moderators},
    {"PUT /admin/reserved-names/{name}", Who::moderators},
    {"DELETE /admin/reserved-names/{name}", Who::moderators},

    {"DELETE /admin/players/{name}", Who::hosts},
    {"PUT /admin/players/{name}/role", Who::hosts},
    {"POST /admin/players/{name}/reset-link", Who::hosts},
    {"POST /admin/players/{name}/password", Who::hosts},
    {"GET /admin/overview", Who::hosts},
    {"GET /admin/settings", Who::hosts},
    {"PUT /admin/settings", Who::hosts},
    {"GET /admin/invites", Who::hosts},
    {"POST /admin/invites", Who::hosts},
    {"DELETE /admin/invites/{code}", Who::hosts},
    {"GET /admin/log", Who::hosts},
    {"POST /admin/backup", Who::hosts},
    {"GET /admin/clubs", Who::hosts},
    {"POST /admin/clubs/{id}/handover", Who::hosts},
    {"DELETE /admin/clubs/{id}", Who::hosts},

    // Last, since it ends the caller's token.
    {"DELETE /sessions/current", Who::logins},
};

struct Caller {
    std::string name;
    Player& client;
    /// Besides those that need no login.
    std::vector<Who> counts_among;
};

class Guards : public StaffTest {
protected:
    Guards() : StaffTest({.enforced = false}) {}

    Player& token_of(Player& owner, bool with_role) {
        const Json body{{"label", "script"}, {"with_role", with_role}};
        return holding(owner.ask("POST", "/me/tokens", body).body.at("token"));
    }

    std::vector<Caller> accounts() {
        using enum Who;
        Player& moderator = staff("mo", "moderator");
        return {
            {"a player", player("ana"), {logins}},
            {"a teacher", staff("tia", "teacher"), {logins, teachers}},
            {"a moderator", moderator, {logins, moderators}},
            {"a moderator's token with the role", token_of(moderator, true), {logins, moderators}},
            {"a host's plain token", token_of(host, false), {logins}},
            {"a host's token with the role",
             token_of(host, true),
             {logins, teachers, moderators, hosts}},
            {"a host", host, {logins, teachers, moderators, hosts}},
        };
    }

    /// The refusal by which the route keeps the caller out, or else "admitted". It sends no body,
    /// and names nothing that exists, so one who is admitted changes little.
    std::string reception(const Player& caller, const std::string& route) {
        const std::size_t space = route.find(' ');
        net::Request request{.method = route.substr(0, space)};
        if (!caller.token.empty()) request.headers = {{"Authorization", "Bearer " + caller.token}};

        std::istringstream segments(path_of(route.substr(space + 1)).substr(1));
        for (std::string segment; std::getline(segments, segment, '/');) {
            request.path.push_back(segment.starts_with('{') ? "nothing" : segment);
        }

        const net::Response response = server.ask(request);
        EXPECT_NE(response.status, 500) << route;
        for (const char* code : {"unauthorized", "not_allowed", "members_only", "guests_off"}) {
            if (response.refusal == code) return std::to_string(response.status) + ' ' + code;
        }
        return "admitted";
    }

    void expect_as_in_table(const Caller& caller) {
        for (const auto& [route, who] : guarded_routes) {
            std::string expected =
                caller.client.token.empty() ? "401 unauthorized" : "403 not_allowed";
            if (who <= Who::anyone || std::ranges::count(caller.counts_among, who) > 0) {
                expected = "admitted";
            }
            EXPECT_EQ(reception(caller.client, route), expected) << route << " by " << caller.name;
        }
    }

    static std::string path_of(const std::string& route) {
        const bool is_at_root = route == "/healthz" || route == "/readyz" || route == "/metrics";
        return is_at_root ? route : "/api/v1" + route;
    }

    void set(const Json& settings) {
        EXPECT_EQ(host.ask("PUT", "/admin/settings", settings).status, 200);
    }

    Player& host = staff("hana", "host");
};

TEST_F(Guards, TheTableHasEveryRoute) {
    std::vector<std::string> listed;
    for (const auto& [route, who] : guarded_routes) {
        const std::size_t path = route.find('/');
        listed.push_back(route.substr(0, path) + path_of(route.substr(path)));
    }

    std::vector<std::string> installed;
    for (const Route& route : all_features().routes) {
        installed.push_back(std::string(route.method).append(" ").append(route.path));
    }
    EXPECT_THAT(installed, testing::UnorderedElementsAreArray(listed));
}

TEST_F(Guards, EachRouteAdmitsThoseInItsRowAndNoOthers) {
    expect_as_in_table({"nobody", stranger()});
    expect_as_in_table({"a guest", guest(), {Who::logins}});
    for (const Caller& caller : accounts()) {
        expect_as_in_table(caller);
    }
}

TEST_F(Guards, ForMembersOnlyTheEntrancesAreAllThatStrangersReach) {
    const std::vector<Caller> members = accounts();
    const std::vector strangers{&stranger(), &guest(), &holding("ended")};
    set({{"members_only", true}});

    for (const auto& [route, who] : guarded_routes) {
        for (const Player* caller : strangers) {
            const std::string met = reception(*caller, route);
            // Registering and the list of players look at a token first, if there is one.
            const bool is_stale = caller == strangers.back() && met == "401 unauthorized";
            if (is_stale) continue;

            if (who == Who::anyone) {
                EXPECT_EQ(met, "403 members_only") << route;
            } else {
                EXPECT_EQ(met == "admitted", who == Who::entrants) << route << ": " << met;
            }
        }
    }
    for (const Caller& member : members) {
        expect_as_in_table(member);
    }
}

TEST_F(Guards, ForMembersOnlyAStrangersSocketCanOnlyPing) {
    const std::string guests_token = guest().token;
    set({{"members_only", true}});
    Player& outsider = stranger();

    const Json messages = Json::parse(protocol::asyncapi_json())["components"]["messages"];
    std::size_t tried = 0;
    for (const auto& [key, message] : messages.items()) {
        if (!key.ends_with("Command")) continue;

        const std::string type = message.at("name");
        const Json answer = outsider.send(type, message.at("examples").at(0).at("payload"));
        const std::string code = answer.value("code", "ok");
        EXPECT_EQ(code == "members_only" || code == "unauthorized", type != "ping") << answer;
        ++tried;
    }
    EXPECT_EQ(tried, all_features().commands.size());

    EXPECT_EQ(outsider.send("hello")["code"], "members_only");
    EXPECT_EQ(outsider.send("hello", {{"token", guests_token}})["code"], "members_only");
    EXPECT_EQ(outsider.send("hello", {{"token", host.token}})["type"], "ok");
    EXPECT_EQ(outsider.send("watch_lobby")["type"], "ok");
}

TEST_F(Guards, ClosingTheServerSendsStrangersAwayAndLetsNoneRegisterUninvited) {
    Player& watcher = stranger();
    watcher.send("watch_lobby");
    const Player& visitor = guest();
    Player& member = stranger();
    member.send("watch_lobby");
    member.send("hello", {{"token", host.token}});

    set({{"members_only", true}});

    EXPECT_FALSE(watcher.is_open());
    EXPECT_FALSE(visitor.is_open());
    EXPECT_TRUE(member.is_open());

    Json account{{"name", "ben"}, {"password", password}};
    EXPECT_EQ(verdict_of(watcher.ask("POST", "/accounts", account)), "403 invite_required");
    account["invite"] = host.ask("POST", "/admin/invites").body.at("code");
    EXPECT_EQ(verdict_of(watcher.ask("POST", "/accounts", account)), "201");
}

TEST_F(Guards, WithGuestsOffAnyoneMayWatchAndAGuestMayStillRegister) {
    Player& watcher = stranger();
    watcher.send("watch_lobby");
    Player& visitor = guest();
    const Json id = visitor.ask("GET", "/me").body.at("player_id");

    set({{"guests", false}});

    EXPECT_TRUE(watcher.is_open());
    EXPECT_FALSE(visitor.is_open());
    EXPECT_EQ(watcher.send("hello")["code"], "guests_off");
    EXPECT_EQ(verdict_of(visitor.ask("GET", "/me")), "403 guests_off");
    EXPECT_EQ(visitor.ask("POST", "/accounts", {{"name", "ben"}, {"password", password}})
                  .body["player_id"],
              id);
}

}  // namespace
}  // namespace sebaris::server::simulation
