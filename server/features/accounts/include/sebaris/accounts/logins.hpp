// Becoming known to the server: guests, registration, logging in and out.
#pragma once

#include "sebaris/core/context.hpp"
#include "sebaris/core/identity.hpp"

namespace sebaris::server::accounts {

struct Credentials {
    std::string name;
    std::string password;
};

/// The only time that a token is seen whole.
struct Login {
    std::string token;
    Identity identity;
};

/// What is stored of a login that begins now.
TokenRecord login_record(Context& context, const std::string& token);

Answer<Login> admit_guest(Context& context);

/// If `caller` is a guest, the guest becomes the account.
Answer<Login> register_account(Context& context, Credentials credentials, bool bot,
                               std::optional<Identity> caller, std::string invite = {});

Answer<Login> log_in(Context& context, Credentials credentials);
Task<> log_out(Context& context, Identity identity);

Answer<Identity> authenticate(Context& context, std::string token);

/// Refuses with `no_such_player`.
Answer<Account> account_named(Context& context, std::string name);

}  // namespace sebaris::server::accounts
