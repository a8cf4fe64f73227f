// A server with an organiser, who makes tournaments for players who join and play them.
#pragma once

#include "staff_test.hpp"

namespace sebaris::server::simulation {

class TournamentTest : public StaffTest {
protected:
    static inline const Json blitz{{"initial_s", 600}, {"increment_s", 0}};

    explicit TournamentTest(const Limits& limits = {.enforced = false}) : StaffTest(limits) {}

    /// A Swiss with a clock unless `fields` say otherwise. The calls below are then about this one.
    Reply make(const Json& fields = Json::object(), Player* maker = nullptr) {
        Json body{{"name", "Friday"}, {"format", "swiss"}, {"clock", blitz}};
        body.update(fields);

        Reply made = (maker != nullptr ? *maker : organiser).ask("POST", "/tournaments", body);
        if (made.status == 201) id = made.body.at("id");
        return made;
    }

    /// Made, and joined by the players `p1` to `pCOUNT`.
    void gather(int count, const Json& fields = Json::object()) {
        ASSERT_EQ(verdict_of(make(fields)), "201");
        for (int number = 1; number <= count; ++number) {
            ASSERT_EQ(join(named("p" + std::to_string(number))), "200");
        }
    }

    Player& named(const std::string& name) {
        if (!by_name.contains(name)) by_name[name] = &player(name, 2);
        return *by_name.at(name);
    }

    std::string path(const std::string& rest = "") const { return "/tournaments/" + id + rest; }

    std::string order(const std::string& method, const std::string& rest,
                      const Json& body = nullptr) {
        return verdict_of(organiser.ask(method, path(rest), body));
    }
    std::string join(Player& who) { return verdict_of(who.ask("POST", path("/players"))); }
    void start() { ASSERT_EQ(order("POST", "/start"), "200"); }

    Json read(const std::string& rest = "") { return organiser.ask("GET", path(rest)).body; }
    Json round(int number) { return read("/rounds/" + std::to_string(number)).at("pairings"); }
    Json board(int number = 1) { return round(read()["round"]).at(number - 1); }

    std::string file(const std::string& format) {
        const net::Request request{.method = "GET",
                                   .path = {"api", "v1", "tournaments", id, "export"},
                                   .query = {{"format", format}}};
        return std::string(server.ask(request).bytes());
    }

    Json line_of(const std::string& name) {
        const Json entries = read("/standings").at("entries");
        for (const Json& entry : entries) {
            if (entry["name"] == name) return entry;
        }
        return nullptr;
    }

    Json move(const Json& pairing, int ply, const std::string& at) {
        return named(pairing[ply % 2 == 0 ? "first" : "second"])
            .send("move", {{"game", pairing["game"]}, {"ply", ply}, {"at", at}});
    }

    /// Gets the game under way, and the other side resigns.
    void win(const Json& pairing, const std::string& side = "first") {
        move(pairing, 0, "h8");
        move(pairing, 1, "h9");
        Player& loser = named(pairing[side == "first" ? "second" : "first"]);
        EXPECT_EQ(loser.send("resign", {{"game", pairing["game"]}})["type"], "ok") << pairing;
    }

    void finish_round() {
        for (const Json& pairing : round(read()["round"])) {
            if (pairing["result"].is_null() && !pairing["game"].is_null()) win(pairing);
        }
    }

    Json game_at(const Json& pairing) {
        const std::string game = pairing["game"];
        return organiser.ask("GET", "/games/" + game + "?protocol=2").body;
    }

    std::string in(Millis wait) { return text_of(server.context().scheduler.wall_time() + wait); }

    Player& organiser = player("olga", 2);
    std::string id;
    std::map<std::string, Player*> by_name;
};

}  // namespace sebaris::server::simulation
