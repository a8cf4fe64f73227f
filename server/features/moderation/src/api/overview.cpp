// The server at a glance, and who earns points fastest.
#include <algorithm>

#include "sebaris/core/backups.hpp"
#include "sebaris/points/sql/oversight.hpp"

#include "routes.hpp"
#include "survey.hpp"

namespace sebaris::server::moderation {
namespace {

using std::chrono::days;

/// They tell of an attack, a script or a failing server, and not of ordinary play.
constexpr auto worrying_codes =
    std::to_array({"rate_limited", "busy", "internal", "bad_credentials", "wrong_password",
                   "bad_secret", "not_allowed", "too_large"});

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
    sql::Survey found = co_await context.database.read(sql::survey, context.scheduler.wall_time());

    add_refusals(found.overview, context);
    found.overview.backup = backup_state(context.settings.backups, found.last_download);
    co_return answer(found.overview);
}

SEBARIS_ENUM(Span, day, week, month)
using protocol::names_of;  // NOLINT(misc-unused-using-decls): found by argument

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
