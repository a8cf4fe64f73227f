// What every request and socket of one server shares.
#pragma once

#include "sebaris/api/service.hpp"
#include "sebaris/app/application.hpp"

#include "address_queues.hpp"
#include "meters.hpp"
#include "outbox.hpp"
#include "rates.hpp"

namespace sebaris::api {

struct Backend {
    app::Application& app;
    Settings settings;
    Rates rates{settings.limits_rates};
    Encodings encodings;
    Meters meters;
    /// For the hashing of passwords.
    AddressQueues hashing{app.context.scheduler};

    /// Logs a failure, and says what the client is told of it.
    domain::Refusal refusal_for(const std::exception& failure) const {
        app.context.background.report(failure.what());
        const bool may_pass = dynamic_cast<const app::StoreUnavailable*>(&failure) != nullptr;
        return may_pass ? domain::Refusal::busy : domain::Refusal::internal;
    }

    Wait take(const Rate& rate, const app::Account& account) {
        return rates.take(rate, std::to_string(static_cast<std::int64_t>(account.id)));
    }
};

}  // namespace sebaris::api
