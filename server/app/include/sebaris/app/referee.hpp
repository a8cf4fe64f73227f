// Keeps game time running, and acts on deadlines with no message from anyone.
#pragma once

#include <set>

#include "sebaris/app/tables.hpp"

namespace sebaris::app {

class Referee {
public:
    Referee(const Context& context, Tables& tables) : context_(context), tables_(tables) {}

    Task<> keep_time();
    Task<> wake_due_games();

    /// Whether the last heartbeat reached the store, and the next is not long overdue.
    bool is_keeping_time() const { return keeping_time_ && !context_.store.is_stalled(); }

private:
    Task<> wake(GameId game);

    const Context& context_;
    Tables& tables_;
    std::set<GameId> waking_;
    std::optional<domain::Instant> last_resumption_;
    bool keeping_time_ = true;
};

}  // namespace sebaris::app
