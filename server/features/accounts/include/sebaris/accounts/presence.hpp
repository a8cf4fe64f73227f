// Who has a socket on this server.
#pragma once

#include <unordered_map>

#include "sebaris/core/context.hpp"

namespace sebaris::server::accounts {

class Presence final : public Service {
public:
    explicit Presence(Context& context);

    void arrive(PlayerId player, const std::string& address);
    void leave(PlayerId player);

    /// That of the player's newest socket. Empty for all who have none on this server.
    std::string address_of(PlayerId player) const;

private:
    struct Sockets {
        int count = 0;
        std::string address;
    };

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
