// The live list of open seeks and games in progress.
#pragma once

#include <map>
#include <set>

#include "sebaris/core/api/socket_session.hpp"
#include "sebaris/games/audience.hpp"
#include "sebaris/lobby/sql.hpp"
#include "sebaris/protocol/lobby.hpp"

namespace sebaris::server::lobby {

protocol::LobbySeek describe_seek(const sql::ListedSeek& listed);

struct Snapshot {
    std::vector<sql::ListedSeek> seeks;
    std::vector<games::GameSnapshot> games;
};

class Listing final : public Service {
public:
    explicit Listing(Context& context);

    Task<Snapshot> snapshot();
    /// Less what a client of this version could not read.
    protocol::Lobby describe(const Snapshot& lobby, int version);

    /// The socket gets the lobby soon, and again whenever it changes.
    void add(SocketSession& watcher);
    void remove(SocketSession& watcher) { watchers_.erase(&watcher); }

    /// Sends the lobby to its watchers if it has changed. Called at a steady pace, which is what
    /// bounds the cost of a busy lobby.
    Task<> broadcast_changes();

private:
    void send_to(SocketSession& watcher);

    Context& context_;
    std::set<SocketSession*> watchers_;
    /// What the watchers last got. None while there are no watchers.
    std::optional<Snapshot> sent_;
    /// Its text for each version of the protocol that has been asked for.
    std::map<int, std::string> texts_;
    std::int64_t changes_ = 0;
    std::int64_t changes_sent_ = 0;
    Bus::Subscription news_;
};

}  // namespace sebaris::server::lobby
