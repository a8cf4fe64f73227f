// Who is asking: a player's account, and the token that they showed.
#pragma once

#include <optional>
#include <string>

#include "sebaris/core/units.hpp"
#include "sebaris/protocol/role.hpp"

namespace sebaris::server {

using protocol::Role;

/// Whether one with `role` may do what is for `needed`. A moderator is above a teacher, but has no
/// classes.
constexpr bool covers(Role role, Role needed) {
    return role == needed || role == Role::host || needed == Role::player;
}

struct NewAccount {
    std::string name;
    /// Empty for a guest.
    std::string password_hash;
    bool bot = false;
    /// Part of the public id, so it never changes, even when a guest registers.
    WallTime created_at;

    bool is_guest() const { return password_hash.empty(); }
};

struct Account : NewAccount {
    PlayerId id{};
    bool banned = false;
    Role role = Role::player;
    /// A teacher made the account, and manages it.
    bool pupil = false;
    /// It may be past.
    std::optional<WallTime> muted_until;

    bool is_muted(WallTime now) const { return muted_until > now; }
    std::string public_id() const { return server::public_id(id, created_at); }
};

enum class TokenKind : std::uint8_t { login, personal };

struct TokenRecord {
    std::string id;
    /// In hexadecimal. The token itself is never stored.
    std::string hash;
    TokenKind kind = TokenKind::login;
    std::string label;
    WallTime created_at;
    /// A personal token has none.
    std::optional<WallTime> expires_at;
    /// What a personal token's owner asked it to carry.
    Role role = Role::player;
    /// It was opened with a login card, or made by a login that was, and ends with that card.
    bool by_card = false;
};

struct Identity {
    Account account;
    TokenRecord token;

    /// The role that this token may use. Ask this, and not the account, what a caller may do.
    Role role() const {
        if (token.kind == TokenKind::login) return account.role;
        return covers(account.role, token.role) ? token.role : Role::player;
    }
};

}  // namespace sebaris::server
