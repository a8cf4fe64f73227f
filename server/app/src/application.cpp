#include "sebaris/app/application.hpp"

namespace sebaris::app {

void Application::start() {
    using namespace std::chrono_literals;
    Background& background = context.background;

    background.repeat(500ms, [this] { return referee.keep_time(); });
    background.repeat(200ms, [this] { return referee.wake_due_games(); });
    background.repeat(500ms, [this] { return lobby.broadcast_changes(); });
    background.repeat(1s, [this] { return seeks.pair_up(); });
    background.repeat(1s, [this] { return results.replay_pending(); });

    background.repeat(1h, [this] {
        const domain::WallTime now = context.scheduler.wall_time();
        return context.store.prune(now, now - Limits::key_life);
    });
}

}  // namespace sebaris::app
