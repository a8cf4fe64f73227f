#include "sebaris/accounts/passwords.hpp"

#include "sebaris/accounts/refusals.hpp"
#include "sebaris/domain/text.hpp"

#include "pools.hpp"

namespace sebaris::server::accounts {
namespace {

/// Skips a job that is still queued when the server begins to stop, so that its client hears `busy`
/// and is not cut off with an account made.
Task<> on_hasher(Context& context, std::function<void()> job) {
    const auto unless_stopping = [&] {
        if (!context.background.is_stopping()) job();
    };
    co_await context.workers(hashers).run(unless_stopping);
}

}  // namespace

Answer<std::string> hash_password(Context& context, std::string password) {
    if (!domain::is_valid_password(password)) co_return refusal::weak_password;

    std::optional<std::string> hash;
    const auto job = [&] { hash = context.secrets.hash_password(password); };
    co_await on_hasher(context, job);

    if (!hash) co_return refusal::busy;
    co_return std::move(*hash);
}

Answer<bool> verify_password(Context& context, std::string password, std::string hash) {
    std::optional<bool> matches;
    const auto job = [&] { matches = context.secrets.verify_password(password, hash); };
    co_await on_hasher(context, job);

    if (!matches) co_return refusal::busy;
    co_return *matches;
}

}  // namespace sebaris::server::accounts
