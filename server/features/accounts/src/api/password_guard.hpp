// What slows down the guessing of passwords, and floods of hashing.
#pragma once

#include "sebaris/core/api/call.hpp"
#include "sebaris/core/tasks/keyed_mutex.hpp"

namespace sebaris::server::accounts {

/// For an address, by a password or by a ticket.
constexpr Rate login_rate{"logins", 200, std::chrono::seconds(1)};

/// One client's use of a rate that all servers count together, in the store.
class Attempts {
public:
    /// `who` may hold an address or a mistyped password, so only its hash is kept.
    Attempts(Context& context, const Rate& rate, std::string_view who);

    /// Gives the refusal if none is left.
    Task<std::optional<Refusal>> take() const;
    Task<> give_back() const;

private:
    Context& context_;
    Rate rate_;
    std::string key_;
};

/// Addresses take turns at hashing, so that a flood from a few keeps nobody else from logging in.
Task<KeyedMutex::Place> wait_to_hash(const Call& call);

}  // namespace sebaris::server::accounts
