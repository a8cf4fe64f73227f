#include "tournament_hall.hpp"

#include <boost/algorithm/string/split.hpp>

#include "sebaris/games/describe.hpp"
#include "sebaris/protocol/tournaments.hpp"

#include "player_habits.hpp"
#include "world.hpp"

namespace sebaris::server::simulation {

void TournamentHall::open(std::span<const accounts::Login> players) {
    players_ = players;
    live();
}

bool TournamentHall::is_at_rest() const {
    return world_.database.ask(R"(
        SELECT 1 FROM tournaments
        WHERE status = 'playing' AND paused IS NULL
            AND (due IS NOT NULL OR number IN
                (SELECT tournament FROM pairings WHERE result IS NULL AND real_board = 0)))") == 0;
}

void TournamentHall::live() {
    if (!world_.is_open()) return;

    if (world_.is_up()) {
        const auto id = world_.database.ask(
            "SELECT CAST(id AS INTEGER) FROM tournaments WHERE status <> 'ended' ORDER BY number");
        if (id == 0) {
            make();
        } else {
            run(std::to_string(id));
        }
    }
    world_.timeline.after(world_.timeline.up_to(1s), [this] { live(); });
}

void TournamentHall::make() {
    Timeline& timeline = world_.timeline;
    const protocol::Terms terms = games::describe(any_terms(timeline));

    protocol::NewTournament plan{{terms.rule, terms.opening, terms.clock, terms.rated}};
    plan.name = "Friday";
    plan.format = static_cast<protocol::TournamentFormat>(timeline.below(3));
    plan.rounds = 2 + timeline.below(3);
    plan.double_ = timeline.one_in(4);
    plan.minutes = 1;
    plan.key = world_.secrets.new_id();
    if (timeline.one_in(2)) plan.round_break_s = timeline.below(3);

    const auto gather = [this](const net::Response& answer) {
        const std::string id = protocol::from_json<protocol::MadeTournament>(answer.bytes())->id;
        for (const accounts::Login& player : players_) {
            if (!world_.timeline.one_in(3)) send(player, "POST", '/' + id + "/players");
        }
    };
    send(players_.front(), "POST", "", protocol::to_json(plan), gather);
}

void TournamentHall::run(const std::string& id) {
    Timeline& timeline = world_.timeline;
    const accounts::Login& organiser = players_.front();
    const accounts::Login& player = timeline.any_of(players_);
    const std::string path = '/' + id;
    const std::string entrant = path + "/players/" + player.identity.account.name;
    const auto round = world_.database.ask("SELECT round FROM tournaments WHERE id = '" + id + "'");
    const std::string board = path + "/rounds/" + std::to_string(round) + "/boards/" +
                              std::to_string(1 + timeline.below(3));

    switch (timeline.below(40)) {
        case 0: return send(player, "DELETE", entrant);
        case 1: return send(player, "PUT", entrant, R"({"paused": true})");
        case 2: return send(organiser, "PUT", entrant, R"({"bye": true})");
        case 3: return send(organiser, "PUT", path, R"({"paused": true})");
        case 4:
        case 5: return send(organiser, "PUT", board, R"({"result": "draw"})");
        case 6: return send(organiser, "PUT", path, R"({"paused": false})");
        default: break;
    }

    if (timeline.one_in(3)) send(player, "POST", path + "/players");
    if (timeline.one_in(3)) send(organiser, "POST", path + "/start");
    if (timeline.one_in(3)) check_standings(id);
}

/// Against the pairings, which the auditor holds to the games.
void TournamentHall::check_standings(const std::string& id) {
    const std::string of_it = "FROM tournaments WHERE format <> 'arena' AND id = '" + id + "'";
    const auto version = world_.database.ask("SELECT version " + of_it);

    const auto compare = [=, this](const net::Response& answer) {
        if (version == 0 || version != world_.database.ask("SELECT version " + of_it)) return;

        const auto page = protocol::from_json<protocol::TournamentStandings>(answer.bytes());
        for (const protocol::Entrant& entry : page->entries) {
            const std::string entrant = std::to_string(entry.number);
            const auto halves = world_.database.ask(
                "SELECT sum(iif(result = 'draw', 1, 2 * ((result = 'second') = (first_entrant <> " +
                entrant + ")))) FROM pairings WHERE result <> 'neither' AND " + entrant +
                " IN (first_entrant, second_entrant) AND tournament = (SELECT number " + of_it +
                ")");
            world_.check(2 * entry.score == static_cast<double>(halves),
                         "standings equal the games");
        }
        ++world_.counts["standings checked"];
    };
    send(players_.front(), "GET", '/' + id + "/standings", "", compare);
}

void TournamentHall::send(const accounts::Login& asker, const std::string& method,
                          const std::string& path, const std::string& body, const Then& then) {
    if (!world_.is_up()) return;

    net::Request request{.method = method, .body = body};
    request.headers = {{"Authorization", "Bearer " + asker.token}};
    boost::split(request.path, "api/v1/tournaments" + path, [](char c) { return c == '/'; });

    const auto hear = [this, then](const net::Response& answer) {
        world_.check(answer.status != 500, "no request about a tournament fails");
        if (answer.status < 400 && then) then(answer);
    };
    if (world_.timeline.one_in(5)) world_.node().service().handle(request, hear);
    world_.node().service().handle(request, hear);
}

}  // namespace sebaris::server::simulation
