#include "sebaris/accounts/strangers.hpp"

#include "sebaris/accounts/events.hpp"
#include "sebaris/accounts/logins.hpp"
#include "sebaris/accounts/refusals.hpp"
#include "sebaris/accounts/sql/admission.hpp"
#include "sebaris/core/tasks/async_mutex.hpp"

namespace sebaris::server::accounts {
namespace {

/// Only this server's sockets that have no account hear it.
constexpr const char* strangers_topic = "strangers";

std::optional<Refusal> objection_to_stranger(const domain::Policy& policy, bool is_guest) {
    if (policy.members_only) return refusal::members_only;
    if (is_guest && !policy.guests) return refusal::guests_off;
    return std::nullopt;
}

/// Keeps `Context::policy` up to date.
class PolicyWatch final : public Service {
public:
    explicit PolicyWatch(Context& context)
        : context_(context), news_(context.bus.subscribe({}, [this](const Notice& notice) {
              if (notice.is<notice::PolicyChanged>()) context_.background.start(refresh());
          })) {}

    Task<> refresh() {
        // One at a time, so that an older reading cannot replace a newer.
        const auto turn = co_await reading_.lock();
        auto policy = co_await context_.database.read(sql::read_policy);
        context_.policy = std::move(policy);

        if (!context_.policy.admits_guests()) {
            context_.bus.deliver(Topic(strangers_topic), {notice::PolicyChanged::kind});
        }
    }

private:
    Context& context_;
    AsyncMutex reading_{context_.scheduler};
    Bus::Subscription news_;
};

/// Closes a socket that was let in with no account, once the policy keeps such sockets out.
class Stranger final : public SessionPart {
public:
    explicit Stranger(SocketSession& session)
        : session_(session),
          news_(session.context.bus.subscribe(Topic(strangers_topic), [this](const Notice& notice) {
              if (notice.is<notice::PolicyChanged>()) leave_if_unwelcome();
          })) {}

private:
    void leave_if_unwelcome() {
        const auto& identity = session_.identity();
        if (session_.has_ended() || (identity && !identity->account.is_guest())) return;

        const auto objection = objection_to_stranger(session_.context.policy, identity.has_value());
        if (!objection) return;

        const auto keep_alive = session_.shared_from_this();
        session_.end();
        session_.outbox.close(net::CloseCode::policy_violation, objection->code);
    }

    SocketSession& session_;
    Bus::Subscription news_;
};

Answer<> admit_stranger(SocketSession& session, bool is_guest) {
    const auto policy = co_await session.context.database.read(sql::read_policy);
    if (const auto refusal = objection_to_stranger(policy, is_guest)) co_return *refusal;

    session.part<Stranger>();
    co_return Done{};
}

Answer<> admit_request(Call& call) {
    const auto policy = co_await call.context.database.read(sql::read_policy);
    const auto objection = objection_to_stranger(policy, call.identity.has_value());
    if (!objection) co_return Done{};

    // A route that needs no login has not looked at the token yet.
    if (!call.identity) {
        const auto identity = co_await authenticate(call.context, call.bearer_token());
        if (identity && !identity->account.is_guest()) co_return Done{};
    }
    co_return *objection;
}

}  // namespace

Answer<> admit_guest_socket(SocketSession& session) {
    return admit_stranger(session, true);
}

Task<> announce_policy(Context& context) {
    context.bus.publish({}, notice::PolicyChanged{});
    co_await context.service<PolicyWatch>().refresh();
}

void install_strangers(Registry& registry) {
    registry.admit_request = admit_request;
    registry.admit_socket = [](SocketSession& session) { return admit_stranger(session, false); };

    // In case a notice is lost.
    registry.job(std::chrono::seconds(2),
                 [](Context& context) { return context.service<PolicyWatch>().refresh(); });
}

}  // namespace sebaris::server::accounts
