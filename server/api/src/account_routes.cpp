// Registering, logging in, and managing an account.
#include "sebaris/domain/text.hpp"

#include "describe.hpp"
#include "router.hpp"

namespace sebaris::api {
namespace {

/// One client's use of a rate that all servers count together, since it guards passwords.
class Attempts {
public:
    Attempts(const Call& call, const Rate& rate, std::string_view who)
        : call_(call), rate_(rate), who_(std::string(rate.name).append("/").append(who)) {}

    /// Gives the refusal if none is left.
    app::Task<std::optional<net::Response>> take() const {
        if (!call_.backend.settings.limits_rates) co_return std::nullopt;

        const Wait wait = co_await call_.app.logins.take_attempt(who_, pace());
        if (!wait) co_return std::nullopt;
        co_return rate_limited(rate_, *wait);
    }

    app::Task<> give_back() const {
        if (call_.backend.settings.limits_rates)
            co_await call_.app.logins.return_attempt(who_, pace());
    }

private:
    app::Pace pace() const { return {rate_.burst, rate_.interval}; }

    const Call& call_;
    const Rate& rate_;
    std::string who_;
};

/// Addresses take turns at hashing, so that a flood from a few keeps nobody else from logging in.
app::Task<AddressQueues::Place> wait_to_hash(const Call& call) {
    if (!call.backend.settings.limits_rates) co_return AddressQueues::Place();
    co_return co_await call.backend.hashing.enter(call.request.client.network);
}

Attempts password_checks(const Call& call) {
    const auto id = static_cast<std::int64_t>(call.identity->account.id);
    return {call, rate::password_checks, std::to_string(id)};
}

net::Response logged_in(const Result<app::Login, domain::Refusal>& login) {
    if (!login) return problem(login.error());
    return answer(protocol::Login{login->token, login->identity.account.name}, 201);
}

Reply register_account(Call& call, protocol::Registration body) {
    Rates& rates = call.backend.rates;
    const std::string& network = call.request.client.network;
    const Attempts logins(call, rate::logins, network);
    if (auto refusal = co_await logins.take()) co_return std::move(*refusal);
    if (const auto wait = rates.take(rate::registrations, network)) {
        co_return rate_limited(rate::registrations, *wait);
    }

    const auto place = co_await wait_to_hash(call);
    const app::Credentials credentials{body.name, body.password};
    const bool bot = body.bot.value_or(false);
    const std::string invite = body.invite.value_or("");
    const auto login =
        co_await call.app.logins.register_account(credentials, bot, call.identity, invite);
    if (!login) rates.give_back(rate::registrations, network);
    co_return logged_in(login);
}

Reply log_in(Call& call, protocol::Credentials body) {
    const std::string& network = call.request.client.network;
    const Attempts logins(call, rate::logins, network);
    const Attempts guesses(call, rate::wrong_passwords, network + '/' + domain::folded(body.name));
    if (auto refusal = co_await logins.take()) co_return std::move(*refusal);
    if (auto refusal = co_await guesses.take()) co_return std::move(*refusal);

    const auto place = co_await wait_to_hash(call);
    const app::Credentials credentials{body.name, body.password};
    const auto login = co_await call.app.logins.log_in(credentials);
    if (login || login.error() != domain::Refusal::bad_credentials) co_await guesses.give_back();
    co_return logged_in(login);
}

Reply log_out(Call& call) {
    co_await call.app.logins.log_out(*call.identity);
    co_return no_content();
}

Reply change_password(Call& call, protocol::PasswordChange body) {
    const Attempts checks = password_checks(call);
    if (auto refusal = co_await checks.take()) co_return std::move(*refusal);

    const auto place = co_await wait_to_hash(call);
    co_return no_content(co_await call.app.accounts.change_password(
        *call.identity, body.current_password, body.password));
}

Reply delete_account(Call& call, protocol::Deletion body) {
    const Attempts checks = password_checks(call);
    if (auto refusal = co_await checks.take()) co_return std::move(*refusal);

    const auto place = co_await wait_to_hash(call);
    co_return no_content(co_await call.app.accounts.delete_account(*call.identity, body.password));
}

Reply become_bot(Call& call) {
    co_return no_content(co_await call.app.accounts.become_bot(*call.identity));
}

Reply list_tokens(Call& call) {
    const auto tokens = co_await call.app.accounts.tokens(*call.identity);
    if (!tokens) co_return problem(tokens.error());
    co_return answer(protocol::Tokens{describe(*tokens)});
}

Reply add_token(Call& call, protocol::TokenRequest body) {
    const auto made = co_await call.app.accounts.add_token(*call.identity, body.label);
    if (!made) co_return problem(made.error());

    const std::vector records{made->identity.token};
    co_return answer(protocol::NewToken{describe(records).front(), made->token}, 201);
}

Reply revoke_token(Call& call) {
    co_return no_content(co_await call.app.accounts.revoke_token(*call.identity, call.argument));
}

Reply list_blocks(Call& call) {
    auto names = co_await call.app.accounts.blocked_names(call.identity->account.id);
    co_return answer(protocol::Blocks{std::move(names)});
}

Reply set_blocked(Call& call) {
    const bool blocked = call.request.method == "PUT";
    co_return no_content(
        co_await call.app.accounts.set_blocked(call.identity->account.id, call.argument, blocked));
}

Reply export_data(Call& call) {
    if (const auto wait = call.backend.take(rate::exports, call.identity->account)) {
        co_return rate_limited(rate::exports, *wait);
    }

    Query query(call.request);
    const auto cursor = query.cursor(2);
    if (query.failure()) co_return bad_request(*query.failure());

    const auto from = cursor.empty() ? app::ExportPlace() : app::ExportPlace{cursor[0], cursor[1]};
    const auto data = co_await call.app.archive.export_data(*call.identity, from);
    if (!data) co_return problem(data.error());
    co_return answer(describe(*data, call.app.context.moment()));
}

}  // namespace

std::span<const Route> account_routes() {
    using enum Access;

    static constexpr auto routes = std::to_array<Route>({
        {"POST", "/api/v1/accounts", login_if_given,
         with_body<protocol::Registration, register_account>},
        {"POST", "/api/v1/sessions", open, with_body<protocol::Credentials, log_in>},
        {"DELETE", "/api/v1/sessions/current", login, log_out},
        {"DELETE", "/api/v1/me", login, with_body<protocol::Deletion, delete_account>},
        {"PUT", "/api/v1/me/password", login, with_body<protocol::PasswordChange, change_password>},
        {"POST", "/api/v1/me/bot", login, become_bot},
        {"GET", "/api/v1/me/tokens", login, list_tokens},
        {"POST", "/api/v1/me/tokens", login, with_body<protocol::TokenRequest, add_token>},
        {"DELETE", "/api/v1/me/tokens/*", login, revoke_token},
        {"GET", "/api/v1/me/blocks", login, list_blocks},
        {"PUT", "/api/v1/me/blocks/*", login, set_blocked},
        {"DELETE", "/api/v1/me/blocks/*", login, set_blocked},
        {"GET", "/api/v1/me/export", login, export_data},
    });
    return routes;
}

}  // namespace sebaris::api
