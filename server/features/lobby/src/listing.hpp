// Keeps the sockets that watch the lobby up to date.
#pragma once

#include <map>
#include <memory>

#include "sebaris/core/api/socket_session.hpp"

#include "lobbies.hpp"

namespace sebaris::server::lobby {

class Listing final : public Service {
public:
    explicit Listing(Context& context);

    /// The socket gets the lobby soon, and again whenever it changes.
    void add(SocketSession& watcher);
    void remove(SocketSession& watcher) { watchers_.erase(&watcher); }
    /// The socket has said hello, and if it watches may now have another lobby.
    void look_again(SocketSession& session);

    /// Sends each watcher their lobby if it has changed. Called at a steady pace, which is what
    /// bounds the cost of a busy lobby.
    Task<> broadcast_changes();

private:
    /// Shared by all who have one outlook, and kept for as long as it stays the same.
    using Text = std::shared_ptr<const std::string>;
    using Texts = std::map<Outlook, Text>;

    void update(SocketSession& watcher, const Texts& earlier = {});

    Context& context_;
    /// With what each last got.
    std::map<SocketSession*, Text> watchers_;
    /// None while there are no watchers.
    std::optional<Lobbies> sent_;
    Texts texts_;
    std::int64_t changes_ = 0;
    std::int64_t changes_sent_ = 0;
    Bus::Subscription news_;
};

}  // namespace sebaris::server::lobby
