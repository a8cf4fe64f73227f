#include "survey.hpp"

#include "sebaris/games/sql/lists.hpp"
#include "sebaris/points/sql/oversight.hpp"

namespace sebaris::server::moderation::sql {
namespace {

using std::chrono::days;

constexpr int days_shown = 30;
constexpr int online_names_shown = 100;

std::vector<protocol::DayCounts> count_by_day(Connection& db, WallTime now) {
    const WallTime first = std::chrono::floor<days>(now) - days(days_shown - 1);
    std::vector<protocol::DayCounts> counts;
    counts.reserve(days_shown);
    for (int day = 0; day < days_shown; ++day) {
        const std::string midnight = text_of(first + days(day));
        counts.push_back({.day = midnight.substr(0, midnight.find('T'))});
    }

    constexpr Sql accounts = R"(
        SELECT (created_at - $1) / 86400000, count(*) FROM players
        WHERE id > 0 AND password_hash <> '' AND created_at >= $1 AND created_at < $2 GROUP BY 1)";
    db.query(accounts, first, first + days(days_shown)).each([&](Row& row) {
        const auto day = row.next<std::size_t>();
        row.read(counts.at(day).accounts);
    });

    for (const auto& [day, games] : games::sql::games_by_day(db, first)) {
        // A calendar that was set back may have left some in the future.
        if (day <= now) counts.at((day - first) / days(1)).games = games;
    }
    return counts;
}

}  // namespace

Survey survey(Connection& db, WallTime now) {
    constexpr Sql online = "SELECT count(DISTINCT player) FROM presence WHERE away_since IS NULL";
    constexpr Sql online_names = R"(
        SELECT name FROM players
        WHERE name IS NOT NULL AND id IN (SELECT player FROM presence WHERE away_since IS NULL)
        ORDER BY lower(name) LIMIT $1)";
    constexpr Sql accounts = "SELECT count(*) FROM players WHERE id > 0 AND password_hash <> ''";
    constexpr Sql last_download =
        "SELECT done_at FROM actions WHERE verb = 'backup' ORDER BY number DESC LIMIT 1";

    protocol::Overview overview{
        .online = db.query(online).number(),
        .online_names = db.query(online_names, online_names_shown).all<std::string>(),
        .accounts = db.query(accounts).number(),
        .days = count_by_day(db, now)};
    overview.refusals.push_back(
        {"replay_mismatch", points::sql::count_false_wins(db, now - days(1))});
    db.fire(Surveying{overview});
    return {std::move(overview), db.query(last_download).one<WallTime>()};
}

}  // namespace sebaris::server::moderation::sql
