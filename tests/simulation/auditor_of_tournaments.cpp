// The auditor's promises about tournaments.
#include <algorithm>

#include "auditor.hpp"

namespace sebaris::server::simulation {

void Auditor::check_tournament_result(const GameId& game, const Record& record, Instant at,
                                      std::span<const Instant> outages) {
    using enum domain::EndReason;
    const domain::Match& match = record.match;
    const auto& [reason, winner, spent] = match.end.value();

    std::string result = reason == aborted ? "neither" : "draw";
    if (winner) result = winner == Seat::first ? "first" : "second";
    const auto count_where = [&](const std::string& condition) {
        return database_.ask(
            "SELECT count(*) FROM pairings JOIN tournaments ON number = tournament"
            " WHERE game = '" +
            game + "' AND (" + condition + ")");
    };

    const std::string is_overtaken =
        "by_organiser = 1 OR (status = 'ended' AND result = 'neither')";
    if (count_where(is_overtaken) == 1) return;
    require(count_where("result = '" + result + "'") == 1,
            "a result is stored with its game's end");
    ++counts_["tournament result"];

    if ((reason != no_show && reason != aborted) || match.terms.is_slow()) return;
    Instant waited_from = match.sides[opposite(match.game.seat_to_act())].last_acted;
    for (const Instant outage : outages) {
        if (outage < at) waited_from = std::max(waited_from, outage);
    }
    require(at - waited_from >= first_move, "an outage forfeits nobody");
}

void Auditor::audit_tournaments() {
    const auto versions = database_.ask("SELECT sum(version) FROM tournaments");
    const std::pair state{versions, tournament_games_};
    if (std::exchange(audited_tournaments_, state) == state) return;

    require(database_.ask("SELECT count(game) FROM pairings") == tournament_games_,
            "a tournament's game is stored with its pairing");

    require(database_.ask(R"(
        SELECT 1 FROM pairings JOIN games ON id = game
        WHERE result IS NOT NULL AND by_organiser = 0 AND result <> 'neither'
            AND status <> 'ended')") == 0,
            "no result comes before its game's end");

    require(database_.ask(R"(
        SELECT 1 FROM (SELECT tournament, round, first_entrant AS entrant FROM pairings UNION ALL
                       SELECT tournament, round, second_entrant FROM pairings) AS seat
            JOIN tournaments ON number = tournament
        WHERE format <> 'arena' AND entrant IS NOT NULL
        GROUP BY tournament, seat.round, entrant
        HAVING count(*) > iif(format = 'swiss', 1 + is_double, 1)
            OR seat.round > tournaments.round)") == 0,
            "no round is paired twice");

    require(database_.ask(R"(
        SELECT 1 FROM pairings JOIN tournaments ON number = tournament
        WHERE format <> 'arena' AND (second_entrant IS NOT NULL OR format = 'swiss')
        GROUP BY tournament, min(first_entrant, coalesce(second_entrant, 0)),
            max(first_entrant, coalesce(second_entrant, 0))
        HAVING count(*) > iif(second_entrant IS NULL, 1, 1 + is_double))") == 0,
            "nobody meets twice, or gets a second bye in a Swiss");
}

}  // namespace sebaris::server::simulation
