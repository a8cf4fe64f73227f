// To strangers a pupil does not exist. Every route and command has a row here, which says how.
#include <regex>
#include <set>

#include "school_test.hpp"

namespace sebaris::server::simulation {
namespace {

enum class Exposure : std::uint8_t {
    /// It names a player or something of theirs. A pupil's gets the answer of one that is unknown.
    names,
    /// It lists players or their doings, and leaves out pupils'.
    lists,
    /// It is about the server or the caller, and no other player.
    none,
    /// It is about one club, whose outsiders are refused. To the owner of another, a pupil's name
    /// is
    /// an unknown one.
    club,
    /// It is about one tournament. To strangers, a class's is an unknown one.
    tournament,
    /// It has no pupil's game, whoever asks. explorer_test.cpp shows that.
    public_games,
};

struct Way {
    /// A route's method and path, or a command's type.
    std::string name;
    Exposure exposure;
    /// Targets, or a command's fields. NAME, GAME, INVITATION, SEEK, RESULT and STUDY stand for a
    /// pupil's.
    std::vector<std::string> examples;
    std::string body;
};

using enum Exposure;

/// Less the moderators' and the host's, who are no strangers.
const std::vector<Way> routes{
    {"GET /players/{name}", names, {"/players/NAME"}},
    {"GET /players/{name}/ratings", names, {"/players/NAME/ratings"}},
    {"GET /players/{name}/games",
     names,
     {"/players/NAME/games", "/players/asing/games?opponent=NAME"}},
    {"GET /players/{name}/games",
     lists,
     {"/players/cikgu/games?limit=1", "/players/Bot~Tupai/games?limit=1"}},
    {"GET /players/{name}/versus/{other}",
     names,
     {"/players/NAME/versus/cikgu", "/players/cikgu/versus/NAME"}},
    {"GET /players", lists, {"/players?online=true"}},
    {"GET /games/{id}", names, {"/games/GAME", "/games/INVITATION"}},
    {"GET /games/{id}/record", names, {"/games/GAME/record"}},
    {"GET /results/{id}", names, {"/results/RESULT"}},
    {"GET /leaderboard", names, {"/leaderboard?around=NAME"}},
    {"GET /tournaments", names, {"/tournaments?player=NAME"}},
    {"GET /lobby", lists, {"/lobby"}},
    {"PUT /me/blocks/{name}", names, {"/me/blocks/NAME"}},
    {"DELETE /me/blocks/{name}", names, {"/me/blocks/NAME"}},
    {"POST /reports", names, {"/reports"}, R"({"name": "NAME", "text": "rude"})"},
    {"POST /reports",
     names,
     {"/reports"},
     R"({"name": "Bot~Tupai", "game": "GAME", "text": "rude"})"},
    {"GET /studies/{id}", names, {"/studies/STUDY"}},
    {"GET /studies/{id}/sgf", names, {"/studies/STUDY/sgf"}},
    {"PUT /studies/{id}", names, {"/studies/STUDY"}, R"({"version": 1})"},
    {"DELETE /studies/{id}", names, {"/studies/STUDY"}},
    {"PUT /studies/{id}/sharing", names, {"/studies/STUDY/sharing"}, R"({"visibility": "owner"})"},

    {"GET /info", none},
    {"GET /openapi.json", none},
    {"GET /asyncapi.json", none},
    {"GET /ws", none},
    {"GET /healthz", none},
    {"GET /readyz", none},
    {"GET /metrics", none},
    {"POST /accounts", none},
    {"POST /sessions", none},
    {"POST /sessions/card", none},
    {"DELETE /sessions/current", none},
    {"POST /host", none},
    {"POST /password-resets", none},
    {"POST /password-resets/check", none},
    {"POST /recoveries", none},
    {"POST /results", none},
    {"GET /me", none},
    {"DELETE /me", none},
    {"PUT /me/password", none},
    {"POST /me/bot", none},
    {"GET /me/export", none},
    {"GET /me/tokens", none},
    {"POST /me/tokens", none},
    {"DELETE /me/tokens/{id}", none},
    {"GET /me/blocks", none},
    {"GET /me/games", none},
    {"GET /me/seeks", none},
    {"GET /me/progress", none},
    {"POST /me/progress", none},
    {"GET /me/notices", none},
    {"DELETE /me/notices/{id}", none},
    {"GET /me/recovery-codes", none},
    {"POST /me/recovery-codes", none},
    {"GET /clubs", none},
    {"POST /clubs", none},
    {"POST /clubs/join", none},
    {"POST /tournaments", none},
    {"GET /studies", none},
    {"POST /studies", none},
    {"PUT /me/uploads/{key}/{part}", none},

    {"GET /explorer", public_games},
    {"GET /explorer/games", public_games},

    {"GET /clubs/{id}", club},
    {"PUT /clubs/{id}", club, {}, "{}"},
    {"DELETE /clubs/{id}", club},
    {"POST /clubs/{id}/code", club},
    {"GET /clubs/{id}/leaderboard", club},
    {"GET /clubs/{id}/games", club},
    {"GET /clubs/{id}/members", club},
    {"DELETE /clubs/{id}/members/{name}", club},
    {"PUT /clubs/{id}/owners/{name}", club},
    {"POST /clubs/{id}/handover", club, {}, R"({"name": "NAME"})"},
    {"POST /clubs/{id}/pupils", club, {}, R"("Aina")"},
    {"PUT /clubs/{id}/pupils/{name}", club, {}, "{}"},
    {"DELETE /clubs/{id}/pupils/{name}", club},
    {"POST /clubs/{id}/pupils/{name}/release", club},
    {"POST /clubs/{id}/pupils/{name}/move", club, {}, R"({"to": "elsewhere"})"},
    {"POST /clubs/{id}/pupils/{name}/reset-link", club},
    {"DELETE /clubs/{id}/pupils/{name}/card", club},
    {"POST /clubs/{id}/passwords", club, {}, R"({"names": ["NAME"]})"},
    {"POST /clubs/{id}/cards", club, {}, R"({"names": ["NAME"]})"},
    {"GET /clubs/{id}/progress", club},
    {"GET /clubs/{id}/progress.csv", club},
    {"GET /clubs/{id}/exercises", club},
    {"POST /clubs/{id}/exercises", club, {}, R"({"prompt": "", "rule": "renju", "size": 15,
        "black": [], "white": [], "first": "black", "solutions": [{"moves": ["h8"]}]})"},
    {"DELETE /clubs/{id}/exercises/{exercise}", club},
    {"POST /clubs/{id}/exercises/{exercise}/attempts", club, {}, R"({"moves": ["h8"]})"},
    {"GET /clubs/{id}/exercises/{exercise}/results", club},

    {"GET /tournaments/{id}", tournament},
    {"GET /tournaments/{id}/standings", tournament},
    {"GET /tournaments/{id}/rounds/{n}", tournament},
    {"GET /tournaments/{id}/games", tournament},
    {"GET /tournaments/{id}/log", tournament},
    {"GET /tournaments/{id}/export", tournament},
    {"PUT /tournaments/{id}", tournament, {}, "{}"},
    {"DELETE /tournaments/{id}", tournament},
    {"POST /tournaments/{id}/start", tournament},
    {"POST /tournaments/{id}/end", tournament},
    {"POST /tournaments/{id}/players", tournament},
    {"PUT /tournaments/{id}/players/{name}", tournament, {}, "{}"},
    {"DELETE /tournaments/{id}/players/{name}", tournament},
    {"PUT /tournaments/{id}/rounds/{n}/boards/{board}", tournament, {}, R"({"result": "draw"})"},
};

const std::string about_game = R"({"game": "GAME"})";
const std::string about_offer = R"({"game": "GAME", "what": "draw"})";

const std::vector<Way> commands{
    {"watch", names, {about_game, R"({"game": "GAME", "since": 0})", R"({"game": "INVITATION"})"}},
    {"get_chat", names, {about_game}},
    {"chat", names, {R"({"game": "GAME", "text": "hello"})"}},
    {"mute", names, {about_game}},
    {"unmute", names, {about_game}},
    {"move", names, {R"({"game": "GAME", "ply": 2, "at": "a1"})"}},
    {"choose", names, {R"({"game": "GAME", "choice": "black"})"}},
    {"declare", names, {R"({"game": "GAME", "count": 1, "step": 0})"}},
    {"propose", names, {R"({"game": "GAME", "points": ["a1"], "step": 0})"}},
    {"resign", names, {about_game}},
    {"abort", names, {about_game}},
    {"claim", names, {about_game}},
    {"attend", names, {R"({"game": "GAME", "present": true})"}},
    {"offer", names, {about_offer, R"({"game": "GAME", "what": "rematch"})"}},
    {"accept", names, {about_offer}},
    {"decline", names, {about_offer, R"({"game": "INVITATION", "what": "challenge"})"}},
    {"withdraw", names, {about_offer}},
    {"challenge", names, {R"({"name": "NAME"})", R"({"name": "NAME", "rated": true})"}},
    {"join", names, {about_game, R"({"game": "INVITATION"})"}},
    {"accept_seek", names, {R"({"seek": "SEEK"})"}},
    {"watch_lobby", lists, {"{}"}},
    {"hello", none},
    {"ping", none},
    {"create", none},
    {"seek", none},
    {"cancel_seek", none},
    {"unwatch", none},
    {"unwatch_lobby", none},
    {"watch_tournament", tournament},
    {"unwatch_tournament", none},
};

std::set<std::string> names_in(const std::vector<Way>& ways) {
    std::set<std::string> all;
    for (const Way& way : ways) {
        all.insert(way.name);
    }
    return all;
}

TEST(PupilsTable, HasEveryRouteAndCommand) {
    std::set<std::string> installed;
    for (const Route& route : all_features().routes) {
        if (route.access >= Access::moderator) continue;

        const std::string path =
            std::regex_replace(std::string(route.path), std::regex("^/api/v1"), "");
        installed.insert(std::string(route.method) + ' ' + path);
    }
    EXPECT_EQ(installed, names_in(routes));

    installed.clear();
    for (const auto& [type, command] : all_features().commands) {
        installed.emplace(type);
    }
    EXPECT_EQ(installed, names_in(commands));
}

class HiddenPupils : public School {
protected:
    using Subjects = std::map<std::string, std::string>;

    void SetUp() override {
        run_sql(
            "INSERT INTO results (id, player, edition, level, color, seed, moves, arrived_at, "
            "status) "
            "VALUES ('won', " +
            text_of(id_of("puteri")) + ", 1, 'easy', 'black', 1, 'h8', 0, 'voided')");
        begin_game(teacher, puteri, Json::object(), {"h8", "h9"});
        puteri.send("challenge", {{"name", "Bot~Tupai"}});

        const Json slow{{"clock", {{"days", 3}}}, {"rated", true}};
        const Json study{{"name", "Lima"}, {"sgf", "(;GM[4];B[hh])"}};
        pupils = {{"NAME", "puteri"},
                  {"GAME", begin_game(puteri, putera, slow, {"h8", "h9"})},
                  {"INVITATION", puteri.send("create", slow).at("game")},
                  {"SEEK", puteri.send("seek", slow).at("seek")},
                  {"RESULT", "won"},
                  {"STUDY", puteri.ask("POST", "/studies", study).body.at("id")}};
        // These pupils have a circle and no class. The walls must hold even for a link.
        run_sql("UPDATE studies SET visibility = 'link'");
        puteri.send("chat", {{"game", pupils.at("GAME")}, {"text", "hello"}});

        Player& colleague = member("guru", "role = 'teacher'", class_a);
        Player& program = stranger();
        program.token =
            colleague.ask("POST", "/me/tokens", {{"label", "no role"}}).body.at("token");
        program.send("hello", {{"token", program.token}});
        strangers = {&stranger(), &guest(), &outsider, &other_teacher, &other_pupil, &program};
    }

    /// Everything that the asker is told in answer.
    std::string tell(Player& asker, const Way& way, const std::string& example,
                     const Subjects& subjects) {
        const auto filled = [&](std::string text) {
            for (const auto& [blank, subject] : subjects) {
                text = std::regex_replace(text, std::regex(blank), subject);
            }
            return text;
        };

        const std::size_t space = way.name.find(' ');
        if (space != std::string::npos) {
            const Json body = way.body.empty() ? Json() : Json::parse(filled(way.body));
            const Reply reply = asker.ask(way.name.substr(0, space), filled(example), body);
            return std::to_string(reply.status) + reply.body.dump();
        }

        Json told = Json::array({asker.send(way.name, Json::parse(filled(example)))});
        if (way.exposure == lists) server.wait(1s);
        for (const char* type : {"state", "moved", "chat_log", "lobby"}) {
            told.push_back(asker.take(type));
        }
        return told.dump();
    }

    void check(const Way& way, const std::string& example) {
        SCOPED_TRACE(way.name + ' ' + example);
        const auto has_trace = testing::ContainsRegex("puter[ia]|rakan");

        for (Player* asker : strangers) {
            const std::string told = tell(*asker, way, example, pupils);
            EXPECT_THAT(told, testing::Not(has_trace));
            EXPECT_THAT(told,
                        testing::Not(testing::ContainsRegex(R"("next":"|bad_(request|message))")));
            if (way.exposure == names) {
                EXPECT_EQ(told, tell(*asker, way, example, unknown));
            }
        }

        // The example does reach the pupil, for one who may see them.
        const std::string told = tell(classmate, way, example, pupils);
        if (way.exposure == names) {
            EXPECT_NE(told, tell(classmate, way, example, unknown));
        } else {
            EXPECT_THAT(told, has_trace);
        }
    }

    void check_all(const std::vector<Way>& ways) {
        for (const Way& way : ways) {
            EXPECT_EQ(way.examples.empty(), way.exposure >= none);
            for (const std::string& example : way.examples) {
                check(way, example);
            }
        }
    }

    Subjects pupils;
    const Subjects unknown{{"NAME", "nobody"}, {"GAME", "none"},   {"INVITATION", "none"},
                           {"SEEK", "none"},   {"RESULT", "none"}, {"STUDY", "none"}};
    std::vector<Player*> strangers;
};

TEST_F(HiddenPupils, OnEveryRoute) {
    check_all(routes);
}

TEST_F(HiddenPupils, OnEveryRouteOfAClub) {
    const auto club_of = [](Player& owner, bool is_class) -> std::string {
        return owner.ask("POST", "/clubs", {{"name", "Lima"}, {"class", is_class}}).body.at("id");
    };
    const std::string closed = club_of(teacher, true);
    const std::map<Player*, std::string> owners{{&outsider, club_of(outsider, false)},
                                                {&other_teacher, club_of(other_teacher, true)}};

    for (const Way& way : routes) {
        if (way.exposure != club) continue;
        SCOPED_TRACE(way.name);

        const auto told = [&](Player& asker, const std::string& id, const std::string& name) {
            const std::string path = way.name.substr(way.name.find(' ') + 1);
            return tell(asker, way, path, {{R"(\{id\})", id}, {R"(\{name\}|NAME)", name}});
        };
        for (Player* asker : strangers) {
            EXPECT_THAT(told(*asker, closed, "puteri"), testing::ContainsRegex("^40[134]"));
        }
        if ((way.name + way.body).find("name") == std::string::npos) continue;

        for (const auto& [owner, id] : owners) {
            EXPECT_EQ(told(*owner, id, "puteri"), told(*owner, id, "nobody"));
        }
    }
}

TEST_F(HiddenPupils, InEveryWayToTheTournamentOfAClass) {
    const std::string club =
        teacher.ask("POST", "/clubs", {{"name", "Lima"}, {"class", true}}).body.at("id");
    const Json plan{{"name", "Friday"}, {"format", "swiss"}, {"club", club}};
    const std::string id = teacher.ask("POST", "/tournaments", plan).body.at("id");
    const std::string open =
        outsider.ask("POST", "/tournaments", {{"name", "Open"}, {"format", "swiss"}}).body.at("id");

    const auto told = [&](Player& asker, const Way& way, const std::string& about) {
        const std::size_t space = way.name.find(' ');
        const std::string example =
            space == std::string::npos ? R"({"tournament": "{id}"})" : way.name.substr(space + 1);
        return tell(asker, way, example,
                    {{R"(\{id\})", about}, {R"(\{(n|board)\})", "1"}, {R"(\{name\})", "puteri"}});
    };
    for (const auto* ways : {&routes, &commands}) {
        for (const Way& way : *ways) {
            if (way.exposure != tournament) continue;

            for (Player* asker : strangers) {
                EXPECT_EQ(told(*asker, way, id), told(*asker, way, "none")) << way.name;
            }
        }
    }

    for (Player* asker : strangers) {
        EXPECT_THAT(asker->ask("GET", "/tournaments?club=" + club).body["tournaments"], IsEmpty());
    }
    const auto entering = [&](const char* name) {
        return outsider.ask("POST", "/tournaments/" + open + "/players", {{"name", name}}).body;
    };
    EXPECT_EQ(entering("puteri"), entering("nobody"));
    EXPECT_EQ(teacher.ask("GET", "/tournaments/" + id).status, 200);
}

TEST_F(HiddenPupils, InEveryCommand) {
    check_all(commands);
}

TEST_F(HiddenPupils, AreSeenByAModeratorWhoCanNeitherPlayNorChatWithThem) {
    Player& moderator = account("penjaga", "role = 'moderator'");
    const std::string game = pupils.at("GAME");

    EXPECT_EQ(moderator.ask("GET", "/players/puteri").status, 200);
    EXPECT_EQ(moderator.send("watch", {{"game", game}})["type"], "ok");
    EXPECT_EQ(moderator.send("challenge", {{"name", "puteri"}})["code"], "outside_class");
    EXPECT_EQ(moderator.send("chat", {{"game", game}, {"text", "hi"}})["code"], "outside_class");
    EXPECT_THAT(moderator.ask("GET", "/lobby").body["games"], IsEmpty());

    // The socket's own idea of its role is out of date, and is not asked.
    run_sql("UPDATE players SET role = 'player' WHERE name = 'penjaga'");
    EXPECT_EQ(moderator.send("watch", {{"game", game}})["code"], "no_such_game");
}

TEST_F(HiddenPupils, FromATeacherWhoHasLostTheRole) {
    EXPECT_EQ(teacher.ask("GET", "/players/putera").status, 200);

    run_sql("UPDATE players SET role = 'player' WHERE name = 'cikgu'");
    EXPECT_EQ(teacher.ask("GET", "/players/putera").status, 404);
    EXPECT_EQ(teacher.send("challenge", {{"name", "putera"}})["code"], "no_such_player");
    EXPECT_THAT(putera.ask("GET", "/players?online=true").body.dump(),
                testing::Not(HasSubstr("cikgu")));
}

TEST_F(HiddenPupils, FromATokenThatHasEndedWhichStillReadsWhatIsPublic) {
    classmate.ask("DELETE", "/sessions/current");

    EXPECT_EQ(classmate.ask("GET", "/players/puteri").status, 404);
    EXPECT_EQ(classmate.ask("GET", "/players/asing").status, 200);
}

}  // namespace
}  // namespace sebaris::server::simulation
