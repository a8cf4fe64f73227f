#include "tables/housekeeping.hpp"

#include "store_limits.hpp"
#include "tables/accounts.hpp"
#include "tables/lobby.hpp"

namespace sebaris::store {
namespace {

using domain::Instant;
using domain::PlayerId;
using domain::WallTime;

constexpr int at_once = limits::pruned_at_once;

struct Calendar {
    WallTime trusted_at;
    Instant instant;
};

Calendar calendar_in(Row& row) {
    Calendar calendar;
    row.read(calendar.trusted_at, calendar.instant);
    return calendar;
}

/// The calendar's time, or less if it has run much faster than game time.
WallTime trusted_time(Connection& db, WallTime wall_time, Instant now) {
    const auto last = db.query("SELECT trusted_at, instant FROM calendar").one(calendar_in);
    if (!last) {
        db.execute("INSERT INTO calendar (trusted_at, instant) VALUES ($1, $2)", wall_time, now);
        return wall_time;
    }

    const domain::Millis passed =
        std::max<domain::Millis>(now - last->instant, std::chrono::seconds(1));
    const WallTime trusted = std::min(wall_time, last->trusted_at + limits::calendar_pace * passed);
    db.execute("UPDATE calendar SET trusted_at = $1, instant = $2",
               std::max(trusted, last->trusted_at), now);
    return trusted;
}

/// `sql` deletes at most `$2` rows from before `$1`. Gives whether there may be more.
bool delete_some(Connection& db, Sql sql, const TimePoint auto& before) {
    const std::array arguments{value_of(before), value_of(at_once)};
    return db.run(sql, arguments, nullptr) == at_once;
}

bool prune_logins(Connection& db, WallTime now) {
    return delete_some(db, R"(DELETE FROM tokens WHERE number IN
                                  (SELECT number FROM tokens WHERE expires_at < $1 LIMIT $2))",
                       now);
}

bool prune_keys(Connection& db, WallTime before) {
    return delete_some(db, R"(
        DELETE FROM command_keys WHERE (player, name) IN
            (SELECT player, name FROM command_keys WHERE used_at < $1 LIMIT $2))",
                       before);
}

bool prune_presence(Connection& db, WallTime wall_time, Instant now) {
    constexpr Sql unnoted = R"(
        UPDATE players SET last_seen_at = $1 WHERE id IN
            (SELECT id FROM presence JOIN players ON id = player WHERE last_seen_at < $2 LIMIT $3))";

    const std::array arguments{value_of(wall_time), value_of(wall_time - limits::presence / 2),
                               value_of(at_once)};
    if (db.run(unnoted, arguments, nullptr) == at_once) return true;

    db.execute("DELETE FROM presence WHERE away_since < $1", now - limits::presence);
    return false;
}

bool prune_invitations(Connection& db, Instant before) {
    constexpr Sql lapsed = "SELECT number FROM games WHERE lapsed < $1 LIMIT $2";
    const auto games = db.query(lapsed, before, at_once).all<std::int64_t>();

    for (const std::int64_t game : games) {
        db.execute("DELETE FROM events WHERE game = $1", game);
        db.execute("DELETE FROM seats WHERE game = $1", game);
        db.execute("DELETE FROM games WHERE number = $1", game);
    }
    return games.size() == at_once;
}

bool prune_guests(Connection& db, WallTime before) {
    constexpr Sql stale = R"(
        SELECT id FROM players p
        WHERE password_hash = '' AND name IS NOT NULL AND last_seen_at < $1
            AND NOT EXISTS (SELECT 1 FROM tokens WHERE player = p.id)
            AND NOT EXISTS (SELECT 1 FROM presence WHERE player = p.id)
            AND NOT EXISTS (SELECT 1 FROM seats WHERE player = p.id AND unfinished = 1)
        LIMIT $2)";
    const auto guests = db.query(stale, before, at_once).all<PlayerId>();

    for (const PlayerId guest : guests) {
        erase_account(db, guest);
        db.execute(R"(DELETE FROM players
                      WHERE id = $1 AND NOT EXISTS (SELECT 1 FROM seats WHERE player = $1))",
                   guest);
    }
    return guests.size() == at_once;
}

}  // namespace

bool clear_up_after(Connection& db, NodeId node, Instant now) {
    const bool had_players = db.execute(
        "UPDATE presence SET away_since = $2 WHERE node = $1 AND away_since IS NULL", node, now);

    constexpr Sql absent_seekers = R"(
        SELECT DISTINCT player FROM seeks s
        WHERE NOT EXISTS (SELECT 1 FROM presence WHERE player = s.player AND away_since IS NULL)
        ORDER BY player)";
    for (const PlayerId player : db.query(absent_seekers).all<PlayerId>()) {
        hold_player(db, player);
        delete_seeks_of(db, player);
    }

    db.execute("UPDATE results SET leased_until = NULL WHERE status = 'pending' AND leased_by = $1",
               node);
    return had_players;
}

bool prune_some(Connection& db, WallTime wall_time, Instant now, const app::Lifetimes& lifetimes) {
    db.hold(Lock::pruning, 0);
    const WallTime trusted = trusted_time(db, wall_time, now);

    db.execute("DELETE FROM attempts WHERE whole < $1", now);
    db.execute("DELETE FROM invites WHERE uses_left = 0 OR expires_at < $1", trusted);

    // Each kind is done before the next begins, since guests go only after their logins.
    return prune_presence(db, trusted, now) || prune_logins(db, trusted) ||
           prune_keys(db, trusted - lifetimes.command_keys) ||
           prune_invitations(db, now - lifetimes.lapsed_invitations) ||
           prune_guests(db, trusted - lifetimes.guests);
}

}  // namespace sebaris::store
