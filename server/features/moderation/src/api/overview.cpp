// The server at a glance, and who earns points fastest.
#include <algorithm>

#include "sebaris/core/backups.hpp"
#include "sebaris/games/sql/lists.hpp"
#include "sebaris/moderation/events.hpp"
#include "sebaris/points/sql/oversight.hpp"

#include "routes.hpp"

namespace sebaris::server::moderation {
namespace {

using std::chrono::days;

constexpr int days_shown = 30;
constexpr int online_names_shown = 100;

/// They tell of an attack, a script or a failing server, and not of ordinary play.
constexpr auto worrying_codes =
    std::to_array({"rate_limited", "busy", "internal", "bad_credentials", "wrong_password",
                   "bad_secret", "not_allowed", "too_large"});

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

struct Survey {
    protocol::Overview overview;
    std::optional<WallTime> last_download;
};

Survey survey(Connection& db, WallTime now) {
    constexpr Sql online = "SELECT count(DISTINCT player) FROM presence WHERE away_since IS NULL";
    constexpr Sql online_names = R"(
        SELECT name FROM players
        WHERE name IS NOT NULL AND id IN (SELECT player FROM presence WHERE away_since IS NULL)
        ORDER BY lower(name) LIMIT $1)";
    constexpr Sql accounts = "SELECT count(*) FROM players WHERE id > 0 AND password_hash <> ''";
    constexpr Sql false_wins =
        "SELECT count(*) FROM results WHERE reason = 'replay_mismatch' AND arrived_at > $1";
    constexpr Sql last_download =
        "SELECT done_at FROM actions WHERE verb = 'backup' ORDER BY number DESC LIMIT 1";

    protocol::Overview overview{
        .online = db.query(online).number(),
        .online_names = db.query(online_names, online_names_shown).all<std::string>(),
        .accounts = db.query(accounts).number(),
        .days = count_by_day(db, now)};
    overview.refusals.push_back({"replay_mismatch", db.query(false_wins, now - days(1)).number()});
    db.fire(Surveying{overview});
    return {std::move(overview), db.query(last_download).one<WallTime>()};
}

void add_refusals(protocol::Overview& overview, const Context& context) {
    auto& refusals = overview.refusals;
    for (const auto& [code, count] : context.traffic.refusals) {
        if (std::ranges::count(worrying_codes, code) > 0) refusals.push_back({code, count});
    }

    std::erase_if(refusals, [](const protocol::RefusalCount& each) { return each.count == 0; });
    std::ranges::stable_sort(refusals, std::greater(), &protocol::RefusalCount::count);
    overview.refusals_since = text_of(context.started_at);
}

protocol::BackupState backup_state(const Backups* backups, std::optional<WallTime> last_download) {
    if (backups == nullptr) return {};

    protocol::BackupState state{.downloadable = true, .scheduled = backups->are_scheduled()};
    if (const auto last = std::max(last_download, backups->last_scheduled())) {
        state.last_at = text_of(*last);
    }
    return state;
}

Reply get_overview(Call& call) {
    Context& context = call.context;
    Survey found = co_await context.database.read(survey, context.scheduler.wall_time());

    add_refusals(found.overview, context);
    found.overview.backup = backup_state(context.settings.backups, found.last_download);
    co_return answer(found.overview);
}

enum class Span : std::uint8_t { day, week, month };

Names names_of(Span /*unused*/) {
    static constexpr auto names = std::to_array<std::string_view>({"day", "week", "month"});
    return names;
}

Reply get_earners(Call& call) {
    constexpr std::array lengths{days(1), days(7), days(30)};

    QueryReader query(call.request);
    const days length = lengths.at(static_cast<std::size_t>(query.choice("period", Span::week)));
    const int limit = query.limit();
    if (query.failure()) co_return bad_request(*query.failure());

    const WallTime since = call.context.scheduler.wall_time() - length;
    const auto found =
        co_await call.context.database.read(points::sql::fastest_earners, since, limit);

    protocol::Earners shown;
    for (const points::sql::Earner& each : found) {
        shown.players.push_back({each.name, each.points, each.wins, each.best_minute});
    }
    co_return answer(shown);
}

}  // namespace

void install_overview_routes(Registry& registry) {
    registry.route("GET", "/api/v1/admin/overview", Access::host, get_overview);
    registry.route("GET", "/api/v1/admin/earners", Access::moderator, get_earners);
}

}  // namespace sebaris::server::moderation
