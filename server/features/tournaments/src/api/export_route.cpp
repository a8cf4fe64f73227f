// A tournament as a file to download.
#include <algorithm>

#include <fmt/format.h>

#include "sebaris/core/api/spreadsheet.hpp"
#include "sebaris/games/describe.hpp"
#include "sebaris/games/record.hpp"
#include "sebaris/games/sql/logs.hpp"
#include "sebaris/games/sql/sight.hpp"
#include "sebaris/pairing/trf.hpp"
#include "sebaris/text/csv.hpp"

#include "pools.hpp"
#include "routes.hpp"
#include "standings_headings.hpp"

namespace sebaris::server::tournaments {
namespace {

SEBARIS_ENUM(FileKind, csv, trf, sgf, rif)
using protocol::names_of;  // NOLINT(misc-unused-using-decls): found by argument

/// In one read, so that others do not wait long behind it.
constexpr std::size_t games_at_once = 50;

/// As chess writes it: the opponent's place, `b` for the first move or else `w`, and the result.
std::string cell_of(int entrant, const Pairing& pairing, const Snapshot& snapshot) {
    if (!pairing.second) return "bye";

    const bool is_first = pairing.first == entrant;
    const bool has_won =
        pairing.result == (is_first ? PairingResult::first : PairingResult::second);
    std::string result = has_won ? "1" : "0";
    if (pairing.forfeit) result = has_won ? "+" : "-";
    if (pairing.result == PairingResult::draw) result = "½";
    if (!pairing.result) result = "*";

    const int opponent = snapshot.place_of(is_first ? *pairing.second : pairing.first);
    return std::to_string(opponent) + (is_first ? 'b' : 'w') + result;
}

std::vector<std::string> cells_of(const pairing::Standing& standing, const Snapshot& snapshot,
                                  char separator) {
    const Entrant& entrant = snapshot.entrants.at(standing.player);
    std::vector cells{std::to_string(standing.rank), entrant.name,
                      entrant.rating ? std::to_string(*entrant.rating) : ""};

    for (const double figure :
         {standing.score, standing.buchholz, standing.sonneborn_berger, standing.direct}) {
        // A spreadsheet that parts cells by semicolons has a decimal comma.
        std::string& cell = cells.emplace_back(fmt::format("{}", figure));
        if (separator == ';') std::ranges::replace(cell, '.', ',');
    }
    cells.push_back(std::to_string(standing.wins));
    cells.push_back(std::to_string(standing.games));

    std::vector<std::string> rounds(snapshot.tournament.round);
    for (const std::size_t index : snapshot.pairings_of.at(standing.player)) {
        const Pairing& pairing = snapshot.pairings[index];
        std::string& cell = rounds.at(pairing.round - 1);
        cell += (cell.empty() ? "" : " ") + cell_of(entrant.number, pairing, snapshot);
    }
    cells.insert(cells.end(), rounds.begin(), rounds.end());
    return cells;
}

/// The last of the style's headings is the word for a round.
std::string write_standings(const Snapshot& snapshot, const SheetStyle& style) {
    std::vector<std::string> headings(style.headings.begin(), style.headings.end() - 1);
    for (int round = 1; round <= snapshot.tournament.round; ++round) {
        headings.push_back(style.headings.back() + ' ' + std::to_string(round));
    }

    std::vector<std::vector<std::string>> rows{headings};
    for (const pairing::Standing& standing : snapshot.standings) {
        rows.push_back(cells_of(standing, snapshot, style.separator));
    }
    return text::write_csv(rows, style.separator);
}

std::string write_report(const Snapshot& snapshot) {
    const Tournament& tournament = snapshot.tournament;
    const auto day_of = [](std::optional<WallTime> time) -> std::optional<std::chrono::sys_days> {
        if (!time) return std::nullopt;
        return std::chrono::floor<std::chrono::days>(*time);
    };

    pairing::TrfDetails details{.name = tournament.name,
                                .started_on = day_of(tournament.starts_at),
                                .ended_on = day_of(tournament.ended_at)};
    if (tournament.status != Status::ended) details.planned_rounds = tournament.rounds.value_or(0);
    for (const Entrant& entrant : snapshot.entrants) {
        details.player_names.push_back(entrant.name);
    }
    return pairing::write_trf(snapshot.history, details);
}

/// For those of the pairings' games that have ended and that the viewer may see, but for forfeits
/// with no moves.
std::vector<records::Record> records_of(Connection& db, const std::vector<Pairing>& pairings,
                                        const accounts::Viewer& viewer) {
    std::vector<records::Record> found;
    for (const Pairing& pairing : pairings) {
        const GameId& id = pairing.game.value();
        const auto log = games::sql::load_game(db, id, 0);
        domain::Match match;
        if (!log || !domain::apply(match, log->events)) continue;
        if (!match.end || (match.game.ply() == 0 && is_unplayed(*match.end))) continue;
        if (log->card.has_pupil() && !games::sql::is_game_seen_by(db, id, viewer)) continue;

        const games::GameView view{id, match, log->card, {.now = match.charged_until}};
        found.push_back(games::record_of(games::describe(view)));
        found.back().round = std::to_string(pairing.round);
    }
    return found;
}

Task<std::vector<records::Record>> read_records(Call& call, SharedSnapshot snapshot) {
    const auto viewer = accounts::Viewer::of(call.identity);
    std::vector<records::Record> all;
    std::vector<Pairing> batch;

    for (const Pairing& pairing : snapshot->pairings) {
        if (pairing.game) batch.push_back(pairing);
        if (batch.size() < games_at_once && &pairing != &snapshot->pairings.back()) continue;

        auto some = co_await call.context.database.read(records_of, batch, viewer);
        for (records::Record& record : some) {
            record.event = snapshot->tournament.name;
            all.push_back(std::move(record));
        }
        batch.clear();
    }
    co_return all;
}

Reply get_export(Call& call) {
    QueryReader query(call.request);
    const FileKind kind = query.choice("format", FileKind::csv);
    const SheetStyle style = sheet_style(query, standings_headings);
    if (query.failure()) co_return bad_request(*query.failure());

    const auto found = co_await snapshot_for(call);
    if (!found) co_return found.error();

    const Snapshot& snapshot = **found;
    std::vector<records::Record> games;
    if (kind == FileKind::sgf || kind == FileKind::rif) games = co_await read_records(call, *found);

    // RIF dates a tournament and not a game, and would hold a tournament for each day.
    for (records::Record& game : games) {
        if (kind == FileKind::rif) game.date = games.front().date;
    }

    net::Response file;
    const std::function<void()> write = [&] {
        const std::string& id = snapshot.tournament.id;
        if (kind == FileKind::csv) {
            file = games::download(write_standings(snapshot, style), "text/csv; charset=utf-8", id,
                                   "csv");
        } else if (kind == FileKind::trf) {
            file = games::download(write_report(snapshot), "text/plain; charset=utf-8", id, "trf");
        } else {
            const auto output = kind == FileKind::sgf ? records::Output::sgf : records::Output::rif;
            file = games::download(games, output, id);
        }
    };
    const bool is_written = co_await call.context.workers(exporters).run(write);
    if (!is_written) co_return refusal::busy;
    co_return file;
}

}  // namespace

void install_export_route(Registry& registry) {
    registry.route("GET", "/api/v1/tournaments/{id}/export", Access::open, get_export);
}

}  // namespace sebaris::server::tournaments
