// What the owner of an account can do to it.
#pragma once

#include "sebaris/app/logins.hpp"
#include "sebaris/app/tables.hpp"

namespace sebaris::app {

/// Why this identity may not manage the account: it is a guest, or a program's token.
std::optional<Refusal> unless_owner(const Identity& identity);

class Accounts {
public:
    Accounts(const Context& context, Tables& tables) : context_(context), tables_(tables) {}

    Answer<> change_password(Identity owner, std::string current, std::string password);
    Answer<> become_bot(Identity owner);
    Answer<> delete_account(Identity owner, std::string password);

    Answer<Login> add_token(Identity owner, std::string label);
    Answer<std::vector<TokenRecord>> tokens(Identity owner);
    Answer<> revoke_token(Identity owner, std::string id);

    Answer<> set_blocked(PlayerId player, std::string name, bool blocked);
    Task<std::vector<std::string>> blocked_names(PlayerId player);

    /// Resigns, aborts or declines each of the player's unfinished games.
    Task<> leave_games(PlayerId player);

private:
    Answer<> confirm(const Identity& owner, std::string password);

    const Context& context_;
    Tables& tables_;
};

}  // namespace sebaris::app
