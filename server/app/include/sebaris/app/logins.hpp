// Becoming known to the server: guests, registration, logging in and out.
#pragma once

#include "sebaris/app/context.hpp"

namespace sebaris::app {

struct Credentials {
    std::string name;
    std::string password;
};

/// The only time that a token is seen whole.
struct Login {
    std::string token;
    Identity identity;
};

class Logins {
public:
    explicit Logins(const Context& context) : context_(context) {}

    Answer<Login> admit_guest();

    /// If `caller` is a guest, the guest becomes the account.
    Answer<Login> register_account(Credentials credentials, bool bot,
                                   std::optional<Identity> caller, std::string invite = {});

    Answer<Login> log_in(Credentials credentials);
    Task<> log_out(Identity identity);

    Answer<Identity> authenticate(std::string token);

    /// An allowance of attempts at passwords, shared by all servers. With none left, gives the
    /// wait for the next. `who` may hold an address or a mistyped password, so it is hashed.
    Task<std::optional<domain::Millis>> take_attempt(std::string_view who, Pace pace);
    Task<> return_attempt(std::string_view who, Pace pace);

private:
    TokenRecord record_of(const std::string& token) const;

    const Context& context_;
};

}  // namespace sebaris::app
