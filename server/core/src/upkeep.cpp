#include "sebaris/core/upkeep.hpp"

#include "sebaris/core/registry.hpp"
#include "sebaris/core/sql/pruning.hpp"

namespace sebaris::server {
namespace {

/// In several writes if there is much, so that moves get their turn in between.
Task<> prune(Context& context) {
    bool has_more = true;
    while (has_more && !context.background.is_stopping()) {
        has_more = co_await context.database.write(prune_some, context.scheduler.wall_time(),
                                                   context.database.game_time(),
                                                   context.limits.login_life);
    }
}

}  // namespace

Task<> Heartbeat::beat() {
    try {
        co_await context_.database.heartbeat();
    } catch (const StoreUnavailable&) {
        reached_store_ = false;
        throw;
    }
    reached_store_ = true;

    const auto resumptions = context_.database.resumptions();
    if (resumptions.empty() || resumptions.back() == last_resumption_) co_return;

    last_resumption_ = resumptions.back();
    TimeResumed resumed;
    co_await context_.tell(resumed);
}

void install_upkeep(Registry& registry) {
    using namespace std::chrono_literals;

    registry.job(500ms, [](Context& context) { return context.service<Heartbeat>().beat(); });
    registry.job(1h, prune);
}

}  // namespace sebaris::server
