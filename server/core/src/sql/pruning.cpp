#include "sebaris/core/sql/pruning.hpp"

#include <algorithm>

namespace sebaris::server {
namespace {

constexpr Lock pruning_lock{3};

/// Pruning believes a calendar that runs this many times as fast as game time, and no more. So a
/// server that runs for an hour a day keeps up.
constexpr int calendar_pace = 24;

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

    const Millis passed = std::max<Millis>(now - last->instant, std::chrono::seconds(1));
    const WallTime trusted = std::min(wall_time, last->trusted_at + calendar_pace * passed);
    db.execute("UPDATE calendar SET trusted_at = $1, instant = $2",
               std::max(trusted, last->trusted_at), now);
    return trusted;
}

}  // namespace

bool prune_some(Connection& db, WallTime wall_time, Instant now, Millis login_life) {
    db.hold(pruning_lock, 0);
    return db.fire(Pruning{trusted_time(db, wall_time, now), now, login_life}).has_more;
}

}  // namespace sebaris::server
