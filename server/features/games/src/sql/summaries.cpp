#include "sebaris/games/sql/summaries.hpp"

#include "sebaris/games/sql/event_format.hpp"

namespace sebaris::server::games::sql {
namespace {

/// Few enough that moves do not wait long behind them.
constexpr int summaries_at_once = 50;

/// None if it is damaged.
std::optional<domain::Events> whole_log(Connection& db, std::int64_t game) {
    domain::Events events;
    bool is_sound = true;
    db.query("SELECT body FROM events WHERE game = $1 ORDER BY seq", game).each([&](Row& row) {
        const auto event = decode_event(row.next_blob());
        if (event) events.push_back(*event);
        is_sound = is_sound && event;
    });
    return is_sound ? std::optional(events) : std::nullopt;
}

void summarise(Connection& db, std::int64_t game) {
    const auto events = whole_log(db, game);
    domain::Match match;
    const bool is_sound = events && domain::apply(match, *events);

    db.execute("UPDATE games SET rated = $2 WHERE number = $1", game, match.terms.rated);
    if (!is_sound || !match.end) return;

    // The log has no date but its first, and game time runs as the calendar does between outages.
    const WallTime ended_at = match.created_at + (match.charged_until - events->front().at);
    db.execute("UPDATE games SET winner = $2, ended_at = $3 WHERE number = $1", game,
               winner_column(match), ended_at);
}

}  // namespace

std::optional<int> winner_column(const domain::Match& match) {
    constexpr int draw = 2;
    if (!match.end || match.end->reason == domain::EndReason::aborted) return std::nullopt;
    if (match.end->reason == domain::EndReason::no_show) return std::nullopt;
    return match.end->winner ? static_cast<int>(*match.end->winner) : draw;
}

bool has_unsummarised_games(Connection& db) {
    return db.query("SELECT 1 FROM games WHERE rated IS NULL LIMIT 1").exists();
}

void summarise_some_games(Connection& db) {
    constexpr Sql newest =
        "SELECT number FROM games WHERE rated IS NULL ORDER BY number DESC LIMIT $1";
    for (const std::int64_t game : db.query(newest, summaries_at_once).all<std::int64_t>()) {
        summarise(db, game);
    }
}

}  // namespace sebaris::server::games::sql
