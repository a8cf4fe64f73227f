// What the owner of an account can do to it.
#pragma once

#include "sebaris/accounts/logins.hpp"
#include "sebaris/accounts/sql/ties.hpp"

namespace sebaris::server::accounts {

/// Why this identity may not manage the account: it is a guest, or a program's token.
std::optional<Refusal> unless_owner(const Identity& identity);

// These two follow `confirm_password`.
Answer<> change_password(Context& context, Identity owner, std::string password);
Answer<> delete_account(Context& context, Identity owner);

Answer<> become_bot(Context& context, Identity owner);

Answer<Login> add_token(Context& context, Identity owner, std::string label, bool with_role);
Answer<std::vector<TokenRecord>> tokens(Context& context, Identity owner);
Answer<> revoke_token(Context& context, Identity owner, std::string id);

Answer<> set_blocked(Context& context, Viewer viewer, std::string name, bool blocked);

}  // namespace sebaris::server::accounts
