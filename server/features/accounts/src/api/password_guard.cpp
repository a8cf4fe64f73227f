#include "password_guard.hpp"

#include "sebaris/accounts/sql/admission.hpp"

namespace sebaris::server::accounts {
namespace {

struct Hashing final : Service {
    explicit Hashing(Context& context) : queues(context.scheduler) {}

    AddressQueues queues;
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

Task<AddressQueues::Place> wait_to_hash(const Call& call) {
    if (!call.context.limits.enforced) co_return AddressQueues::Place();
    co_return co_await call.context.service<Hashing>().queues.enter(call.request.client.network);
}

}  // namespace sebaris::server::accounts
