#include "sebaris/app/presence.hpp"

namespace sebaris::app {

void Presence::arrive(PlayerId player) {
    if (++sockets_[player] > 1) return;
    context_.background.persist([this, player] { return announce(player); });
}

void Presence::leave(PlayerId player) {
    if (--sockets_[player] > 0) return;

    sockets_.erase(player);
    context_.background.persist([this, player] { return announce(player); });
}

/// Looks at the sockets afresh at each step, since the player may come and go meanwhile.
Task<> Presence::announce(PlayerId player) {
    co_await context_.store.lobby().set_connected(player, sockets_.contains(player));
    context_.bus.publish(player, notice::PresenceChanged{});
    if (sockets_.contains(player)) co_return;

    const auto away_since = co_await context_.store.lobby().away_since(player);
    if (away_since && !sockets_.contains(player)) {
        co_await seeks_.withdraw(player, std::nullopt, std::nullopt);
    }
}

}  // namespace sebaris::app
