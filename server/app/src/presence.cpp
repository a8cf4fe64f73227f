#include "sebaris/app/presence.hpp"

namespace sebaris::app {

Presence::Presence(const Context& context, Seeks& seeks)
    : context_(context),
      seeks_(seeks),
      news_(context.bus.subscribe(LobbyTopic{}, [this](const Notice& notice) {
          if (std::holds_alternative<notice::GivenUp>(notice)) announce_again();
      })) {}

void Presence::arrive(PlayerId player) {
    if (++sockets_[player] > 1) return;
    announce_soon(player);
}

void Presence::leave(PlayerId player) {
    if (--sockets_[player] > 0) return;

    sockets_.erase(player);
    announce_soon(player);
}

void Presence::announce_again() {
    for (const auto& each : sockets_) {
        announce_soon(each.first);
        context_.bus.publish(each.first, notice::GivenUp{});
    }
}

/// One task a player, so that they cannot pile up while the store is down.
void Presence::announce_soon(PlayerId player) {
    const bool is_first = announcing_.insert_or_assign(player, true).second;
    if (is_first) context_.background.start(announce_until_told(player));
}

Task<> Presence::announce_until_told(PlayerId player) {
    const auto once = [this, player] { return announce(player); };
    while (std::exchange(announcing_[player], false)) {
        try {
            co_await context_.background.retry(once);
        } catch (const DamagedData& damage) {
            context_.background.report(damage.what());
        }
    }
    announcing_.erase(player);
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
