#include "sebaris/points/install.hpp"

#include "sebaris/points/results.hpp"
#include "sebaris/points/sql/boards.hpp"

#include "api/routes.hpp"
#include "pools.hpp"
#include "sql/hooks.hpp"

namespace sebaris::server::points {
namespace {

Task<> fold_rank_changes(Context& context) {
    if (!context.database.is_shared()) co_return;

    const Manner quickly{.kind = JobKind::read, .is_one_statement = true};
    const bool has_changes = co_await context.database.perform(quickly, &sql::has_rank_changes);
    if (has_changes) co_await context.database.write(sql::fold_rank_changes);
}

}  // namespace

void install(Registry& registry) {
    using namespace std::chrono_literals;

    install_routes(registry);
    sql::add_hooks(registry.hooks);

    registry.job(1s, [](Context& context) { return context.service<Results>().replay_pending(); });
    registry.job(500ms, fold_rank_changes);
    registry.pools.push_back(replayers);
}

}  // namespace sebaris::server::points
