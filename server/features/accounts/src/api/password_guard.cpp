#include "password_guard.hpp"

#include "sebaris/accounts/passwords.hpp"
#include "sebaris/accounts/refusals.hpp"
#include "sebaris/accounts/sql/admission.hpp"

#include "ownership.hpp"

namespace sebaris::server::accounts {
namespace {

/// For an account.
constexpr Rate password_check_rate{"password checks", 10, std::chrono::seconds(30)};

struct Hashing final : Service {
    explicit Hashing(Context& context) : queues(context.scheduler) {}

    KeyedMutex queues;
};

}  // namespace

Attempts::Attempts(Context& context, const Rate& rate, std::string_view who)
    : context_(context),
      rate_(rate),
      key_(context.secrets.hash_token(std::string(rate.name).append("/").append(who))) {}

Task<std::optional<Refusal>> Attempts::take() const {
    if (!context_.limits.enforced) co_return std::nullopt;

    Database& database = context_.database;
    const auto wait = co_await database.write(sql::take_attempt, key_, rate_, database.game_time());
    if (!wait) co_return std::nullopt;
    co_return rate_.exceeded(*wait);
}

Task<> Attempts::give_back() const {
    if (context_.limits.enforced)
        co_await context_.database.write(sql::return_attempt, key_, rate_);
}

Task<KeyedMutex::Place> wait_to_hash(const Call& call) {
    if (!call.context.limits.enforced) co_return KeyedMutex::Place();
    co_return co_await call.context.service<Hashing>().queues.enter(call.request.client.network);
}

Answer<> confirm_password(Call& call, std::string password) {
    const Identity& owner = *call.identity;
    const Attempts checks(call.context, password_check_rate, text_of(owner.account.id));
    if (const auto refusal = co_await checks.take()) co_return *refusal;
    if (const auto refusal = unless_owner(owner)) co_return *refusal;

    const auto place = co_await wait_to_hash(call);
    const auto matches =
        co_await verify_password(call.context, password, owner.account.password_hash);
    if (!matches) co_return matches.error();
    if (!*matches) co_return refusal::wrong_password;
    co_return Done{};
}

}  // namespace sebaris::server::accounts
