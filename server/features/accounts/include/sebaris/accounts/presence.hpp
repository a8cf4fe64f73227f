// Who has a socket on this server.
#pragma once

#include <set>
#include <unordered_map>

#include "sebaris/core/context.hpp"

namespace sebaris::server::accounts {

class Presence final : public Service {
public:
    explicit Presence(Context& context);

    void arrive(PlayerId player, const std::string& address, int protocol);
    void leave(PlayerId player, int protocol);

    /// That of the player's newest socket. Empty for all who have none on this server.
    std::string address_of(PlayerId player) const;

private:
    struct Sockets {
        /// One for each socket.
        std::multiset<int> protocols;
        std::string address;
    };

    /// None for one who has no socket on this server.
    std::optional<int> newest_protocol(PlayerId player) const;

    void announce_again();
    void announce_soon(PlayerId player);
    Task<> announce_until_told(PlayerId player);
    Task<> announce(PlayerId player);

    Context& context_;
    std::unordered_map<PlayerId, Sockets> sockets_;
    /// Those who are being announced, and whether they have come or gone again meanwhile.
    std::unordered_map<PlayerId, bool> announcing_;
    Bus::Subscription news_;
};

}  // namespace sebaris::server::accounts
