// Who has a socket on this server.
#pragma once

#include <unordered_map>

#include "sebaris/app/seeks.hpp"

namespace sebaris::app {

class Presence {
public:
    Presence(const Context& context, Seeks& seeks);

    void arrive(PlayerId player);
    void leave(PlayerId player);

private:
    void announce_again();
    void announce_soon(PlayerId player);
    Task<> announce_until_told(PlayerId player);
    Task<> announce(PlayerId player);

    const Context& context_;
    Seeks& seeks_;
    std::unordered_map<PlayerId, int> sockets_;
    /// Those who are being announced, and whether they have come or gone again meanwhile.
    std::unordered_map<PlayerId, bool> announcing_;
    Bus::Subscription news_;
};

}  // namespace sebaris::app
