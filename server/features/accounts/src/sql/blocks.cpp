#include "sebaris/accounts/sql/blocks.hpp"

#include "sebaris/accounts/sql/players.hpp"

namespace sebaris::server::accounts::sql {

bool block(Connection& db, PlayerId player, PlayerId other, int most) {
    hold_players(db, player, other);
    constexpr Sql others = "SELECT count(*) FROM blocks WHERE blocker = $1 AND blocked <> $2";
    if (db.query(others, player, other).number() >= most) return false;

    if (find_account(db, player) && find_account(db, other)) {
        db.execute("INSERT INTO blocks (blocker, blocked) VALUES ($1, $2) ON CONFLICT DO NOTHING",
                   player, other);
    }
    return true;
}

void unblock(Connection& db, PlayerId player, PlayerId other) {
    db.execute("DELETE FROM blocks WHERE blocker = $1 AND blocked = $2", player, other);
}

std::vector<std::string> blocked_names(Connection& db, PlayerId player) {
    constexpr Sql sql = R"(
        SELECT name FROM blocks JOIN players ON id = blocked
        WHERE blocker = $1 AND (pupil = 0 OR id IN (SELECT other FROM acquaintances WHERE one = $1))
        ORDER BY lower(name))";
    return db.query(sql, player).all<std::string>();
}

std::vector<PlayerId> blockers_of(Connection& db, PlayerId player) {
    return db.query("SELECT blocker FROM blocks WHERE blocked = $1 ORDER BY blocker", player)
        .all<PlayerId>();
}

bool are_kept_apart(Connection& db, PlayerId one, PlayerId other) {
    constexpr Sql has_blocked = "SELECT 1 FROM blocks WHERE blocker = $1 AND blocked = $2";
    return db.query(has_blocked, one, other).exists() || db.query(has_blocked, other, one).exists();
}

}  // namespace sebaris::server::accounts::sql
