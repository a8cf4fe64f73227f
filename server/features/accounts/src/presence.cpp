#include "sebaris/accounts/presence.hpp"

#include "sebaris/accounts/events.hpp"
#include "sebaris/accounts/sql/presence.hpp"

namespace sebaris::server::accounts {

Presence::Presence(Context& context)
    : context_(context), news_(context.bus.subscribe({}, [this](const Notice& notice) {
          if (notice.is<notice::GivenUp>()) announce_again();
      })) {}

void Presence::arrive(PlayerId player, const std::string& address, int protocol) {
    const bool is_news = newest_protocol(player) < protocol;
    Sockets& sockets = sockets_[player];
    sockets.address = address;
    sockets.protocols.insert(protocol);
    if (is_news) announce_soon(player);
}

void Presence::leave(PlayerId player, int protocol) {
    std::multiset<int>& protocols = sockets_[player].protocols;
    protocols.extract(protocol);
    if (protocols.empty()) sockets_.erase(player);
    if (newest_protocol(player) < protocol) announce_soon(player);
}

std::optional<int> Presence::newest_protocol(PlayerId player) const {
    const auto found = sockets_.find(player);
    if (found == sockets_.end()) return std::nullopt;
    return *found->second.protocols.rbegin();
}

std::string Presence::address_of(PlayerId player) const {
    const auto found = sockets_.find(player);
    return found == sockets_.end() ? std::string() : found->second.address;
}

void Presence::announce_again() {
    for (const auto& each : sockets_) {
        announce_soon(each.first);
        context_.bus.deliver(each.first, {notice::GivenUp::kind});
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
    co_await sql::set_connected(context_.database, player, newest_protocol(player));
    context_.bus.publish(player, notice::PresenceChanged{});
    if (sockets_.contains(player)) co_return;

    const auto away_since = co_await sql::away_since(context_.database, player);
    if (away_since && !sockets_.contains(player)) {
        WentAway gone{player};
        co_await context_.tell(gone);
    }
}

}  // namespace sebaris::server::accounts
