#include "pruning.hpp"

#include "sebaris/accounts/sql/command_keys.hpp"

namespace sebaris::server::accounts::sql {
namespace {

/// How long the instant at which a player left is kept.
constexpr Millis presence_life = std::chrono::hours(1);

constexpr Sql delete_expired_logins = R"(
    DELETE FROM tokens WHERE number IN (SELECT number FROM tokens WHERE expires_at < $1 LIMIT $2))";

constexpr Sql delete_old_keys = R"(
    DELETE FROM command_keys WHERE (player, name) IN
        (SELECT player, name FROM command_keys WHERE used_at < $1 LIMIT $2))";

constexpr Millis notice_life = std::chrono::days(90);

constexpr Sql delete_old_notices = R"(
    DELETE FROM notices WHERE number IN
        (SELECT number FROM notices WHERE created_at < $1 LIMIT $2))";

constexpr Sql delete_expired_tickets = R"(
    DELETE FROM tickets WHERE hash IN (SELECT hash FROM tickets WHERE expires_at < $1 LIMIT $2))";

bool prune_presence(Connection& db, const Pruning& pruning) {
    constexpr Sql note_as_seen = R"(
        UPDATE players SET last_seen_at = $1 WHERE id IN
            (SELECT id FROM presence JOIN players ON id = player WHERE last_seen_at < $2 LIMIT $3))";
    if (change_some(db, note_as_seen, pruning.date, pruning.date - presence_life / 2)) return true;

    db.execute("DELETE FROM presence WHERE away_since < $1", pruning.now - presence_life);
    return false;
}

}  // namespace

void prune(Connection& db, Pruning& pruning) {
    if (pruning.has_more) return;

    db.execute("DELETE FROM attempts WHERE whole < $1", pruning.now);
    db.execute("DELETE FROM invites WHERE uses_left = 0 OR expires_at < $1", pruning.date);

    pruning.has_more = prune_presence(db, pruning) ||
                       change_some(db, delete_expired_logins, pruning.date) ||
                       change_some(db, delete_expired_tickets, pruning.date) ||
                       change_some(db, delete_old_notices, pruning.date - notice_life) ||
                       change_some(db, delete_old_keys, pruning.date - CommandKey::life);
}

}  // namespace sebaris::server::accounts::sql
