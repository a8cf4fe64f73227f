#include "pruning.hpp"

#include "limits.hpp"
#include "tournaments.hpp"

namespace sebaris::server::tournaments::sql {
namespace {

/// Hooks change a tournament and know no date. So its changes are dated here, to the hour.
bool date_changes(Connection& db, WallTime date) {
    constexpr Sql sql = R"(
        UPDATE tournaments SET idle_version = version, idle_since = $1
        WHERE number IN (SELECT number FROM tournaments
                         WHERE (status <> 'ended' OR round = 0) AND idle_version <> version
                         LIMIT $2))";
    return change_some(db, sql, date);
}

bool clear_away_idle(Connection& db, WallTime date) {
    // A slow game may go on for months, and changes its tournament only by ending.
    constexpr Sql idle = R"(
        SELECT id, version FROM tournaments t
        WHERE (status <> 'ended' OR round = 0) AND idle_version = version AND idle_since < $1
            AND coalesce(starts_at, 0) < $1
            AND NOT EXISTS (SELECT 1 FROM pairings
                            WHERE tournament = t.number AND result IS NULL AND game IS NOT NULL)
        ORDER BY number LIMIT $2)";

    std::vector<std::pair<std::string, std::int64_t>> found;
    db.query(idle, date - limit::idle_life, Pruning::at_once).each([&](Row& row) {
        auto& [id, version] = found.emplace_back();
        row.read(id, version);
    });

    for (const auto& [id, version] : found) {
        auto tournament = hold_tournament(db, id);
        if (!tournament || tournament->version != version) continue;

        if (tournament->status == Status::ended) {
            erase(db, *tournament);
        } else {
            finish(db, *tournament, EndReason::abandoned, date);
        }
    }
    return found.size() == Pruning::at_once;
}

}  // namespace

void prune(Connection& db, Pruning& pruning) {
    pruning.has_more =
        pruning.has_more || date_changes(db, pruning.date) || clear_away_idle(db, pruning.date);
}

}  // namespace sebaris::server::tournaments::sql
