// Who is asking: a player's account, and the token that they showed.
#pragma once

#include <optional>
#include <string>

#include "sebaris/core/units.hpp"

namespace sebaris::server {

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
};

struct Identity {
    Account account;
    TokenRecord token;
};

}  // namespace sebaris::server
