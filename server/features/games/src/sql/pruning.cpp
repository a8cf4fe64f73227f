#include "sebaris/games/sql/pruning.hpp"

#include "sebaris/accounts/sql/players.hpp"

namespace sebaris::server::games::sql {
namespace {

bool prune_invitations(Connection& db, Instant before) {
    constexpr Sql lapsed = "SELECT number FROM games WHERE lapsed < $1 LIMIT $2";
    const auto games = db.query(lapsed, before, Pruning::at_once).all<std::int64_t>();

    for (const std::int64_t game : games) {
        db.execute("DELETE FROM events WHERE game = $1", game);
        db.execute("DELETE FROM seats WHERE game = $1", game);
        db.execute("DELETE FROM games WHERE number = $1", game);
    }
    return games.size() == Pruning::at_once;
}

/// A guest goes once they have no login left, and so no way back, unless a game waits for them.
bool prune_guests(Connection& db, WallTime before) {
    constexpr Sql stale = R"(
        SELECT id FROM players p
        WHERE password_hash = '' AND name IS NOT NULL AND last_seen_at < $1
            AND NOT EXISTS (SELECT 1 FROM tokens WHERE player = p.id)
            AND NOT EXISTS (SELECT 1 FROM presence WHERE player = p.id)
            AND NOT EXISTS (SELECT 1 FROM seats WHERE player = p.id AND unfinished = 1)
        LIMIT $2)";
    const auto guests = db.query(stale, before, Pruning::at_once).all<PlayerId>();

    for (const PlayerId guest : guests) {
        accounts::sql::delete_account(db, guest);
        db.execute(R"(DELETE FROM players
                      WHERE id = $1 AND NOT EXISTS (SELECT 1 FROM seats WHERE player = $1))",
                   guest);
    }
    return guests.size() == Pruning::at_once;
}

}  // namespace

void prune(Connection& db, Pruning& pruning) {
    pruning.has_more = pruning.has_more ||
                       prune_invitations(db, pruning.now - lapsed_invitation_life) ||
                       prune_guests(db, pruning.date - pruning.login_life);
}

}  // namespace sebaris::server::games::sql
