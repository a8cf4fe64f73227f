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
    background.repeat(1h, [this] { return prune(); });
}

/// In several writes if there is much, so that moves get their turn in between.
Task<> Application::prune() const {
    const Lifetimes lifetimes{.command_keys = Limits::key_life,
                              .guests = context.limits.login_life,
                              .lapsed_invitations = Limits::lapsed_invitation_life};

    bool more = true;
    while (more && !context.background.is_stopping()) {
        more = co_await context.store.prune(context.scheduler.wall_time(), lifetimes);
    }
}

}  // namespace sebaris::app
