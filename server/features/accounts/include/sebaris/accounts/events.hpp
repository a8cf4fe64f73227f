// What happens to accounts, for other features to react to.
#pragma once

#include "sebaris/core/api/socket_session.hpp"
#include "sebaris/protocol/accounts.hpp"

namespace sebaris::server::accounts {

// For hooks. The player is held.

/// Whatever is kept about the player must go, but for their games.
struct AccountErased {
    PlayerId player{};
};

struct GuestRegistered {
    PlayerId player{};
};

struct Renamed {
    PlayerId player{};
};

struct BecameBot {
    PlayerId player{};
};

struct Banned {
    PlayerId player{};
};

struct Unbanned {
    PlayerId player{};
};

struct RoleChanged {
    PlayerId player{};
    /// The new one.
    Role role = Role::player;
};

// For listeners

/// A socket has begun to say hello. A part that must hear all about its player is made now, since
/// the socket may be logged in even if its hello then fails.
struct Greeting {
    SocketSession& session;
};

/// A socket has said hello, and `answer` is about to be sent.
struct Greeted {
    SocketSession& session;
    protocol::event::Ok& answer;
};

/// The player's last socket, on any server, has closed.
struct WentAway {
    PlayerId player{};
};

/// `player` has blocked `other`, or has said so again.
struct Blocked {
    PlayerId player{};
    PlayerId other{};
};

/// The player must give up whatever others wait for. It is told after a ban, and both before and
/// after an account is erased.
struct Departing {
    PlayerId player{};
};

/// One page of all that the server keeps about a player, to which each feature adds its share.
struct Exporting {
    /// The lists that take several pages, in the order of their numbers in the cursor.
    enum Paged : std::uint8_t { results, games, chat, progress, studies, paged_lists };

    /// Of each of those lists but the studies, whose page is measured in bytes.
    static constexpr int page_length = 2'000;

    const Account& account;
    /// Where each list goes on. Empty for the first page.
    std::vector<std::int64_t> from;

    protocol::Export data;
    std::array<std::int64_t, paged_lists> next{};
    bool has_more = false;
};

}  // namespace sebaris::server::accounts

/// About a player.
namespace sebaris::server::notice {

/// The name, role or mute has changed, a token has ended, or a notice waits.
struct AccountChanged {
    static constexpr std::string_view kind = "account";
};

/// About the whole server: the host has changed a setting.
struct PolicyChanged {
    static constexpr std::string_view kind = "policy";
};

struct PresenceChanged {
    static constexpr std::string_view kind = "presence";
};

}  // namespace sebaris::server::notice
