// Who has a socket on this server.
#pragma once

#include <unordered_map>

#include "sebaris/app/seeks.hpp"

namespace sebaris::app {

class Presence {
public:
    Presence(const Context& context, Seeks& seeks) : context_(context), seeks_(seeks) {}

    void arrive(PlayerId player);
    void leave(PlayerId player);

private:
    Task<> announce(PlayerId player);

    const Context& context_;
    Seeks& seeks_;
    std::unordered_map<PlayerId, int> sockets_;
};

}  // namespace sebaris::app
