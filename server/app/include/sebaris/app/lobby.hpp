// The live list of open seeks and games in progress.
#pragma once

#include <set>

#include "sebaris/app/archive.hpp"

namespace sebaris::app {

class Lobby {
public:
    Lobby(const Context& context, Archive& archive);

    Task<LobbySnapshot> snapshot();

    /// The audience gets the lobby soon, and again whenever it changes.
    void add(Audience& audience);
    void remove(Audience& audience) { watchers_.erase(&audience); }

    /// Sends the lobby to its watchers if it has changed. Called at a steady pace, which is what
    /// bounds the cost of a busy lobby.
    Task<> broadcast_changes();

private:
    const Context& context_;
    Archive& archive_;
    std::set<Audience*> watchers_;
    /// What the watchers last got. None while there are no watchers.
    std::optional<LobbySnapshot> sent_;
    std::int64_t changes_ = 0;
    std::int64_t changes_sent_ = 0;
    std::int64_t broadcasts_ = 0;
    Bus::Subscription news_;
};

}  // namespace sebaris::app
