// Registering, logging in, and managing an account.
#include <algorithm>
#include <cctype>

#include "describe.hpp"
#include "router.hpp"

namespace sebaris::api {
namespace {

/// Longer than any name, so that a client cannot make the rates remember much.
constexpr std::size_t longest_guessed_name = 32;

net::Response logged_in(const Result<app::Login, domain::Refusal>& login) {
    if (!login) return problem(login.error());
    return answer(protocol::Login{login->token, login->identity.account.name}, 201);
}

Reply register_account(Call& call, protocol::Registration body) {
    Rates& rates = call.backend.rates;
    const std::string& network = call.request.client.network;
    if (const auto wait = rates.take(rate::logins, network))
        co_return rate_limited(rate::logins, *wait);
    if (const auto wait = rates.take(rate::registrations, network)) {
        co_return rate_limited(rate::registrations, *wait);
    }

    const app::Credentials credentials{body.name, body.password};
    const bool bot = body.bot.value_or(false);
    const auto login = co_await call.app.logins.register_account(credentials, bot, call.identity);
    if (!login) rates.give_back(rate::registrations, network);
    co_return logged_in(login);
}

Reply log_in(Call& call, protocol::Credentials body) {
    Rates& rates = call.backend.rates;
    const std::string& network = call.request.client.network;
    std::string guess = network + '/' + body.name.substr(0, longest_guessed_name);
    std::ranges::transform(guess, guess.begin(), [](unsigned char c) { return std::tolower(c); });

    if (const auto wait = rates.take(rate::logins, network))
        co_return rate_limited(rate::logins, *wait);
    if (const auto wait = rates.take(rate::wrong_passwords, guess)) {
        co_return rate_limited(rate::wrong_passwords, *wait);
    }

    const app::Credentials credentials{body.name, body.password};
    const auto login = co_await call.app.logins.log_in(credentials);
    if (login || login.error() == domain::Refusal::busy)
        rates.give_back(rate::wrong_passwords, guess);
    co_return logged_in(login);
}

Reply log_out(Call& call) {
    co_await call.app.logins.log_out(*call.identity);
    co_return no_content();
}

Reply change_password(Call& call, protocol::PasswordChange body) {
    if (const auto wait = call.backend.take(rate::password_checks, call.identity->account)) {
        co_return rate_limited(rate::password_checks, *wait);
    }
    co_return no_content(co_await call.app.accounts.change_password(
        *call.identity, body.current_password, body.password));
}

Reply delete_account(Call& call, protocol::Deletion body) {
    if (const auto wait = call.backend.take(rate::password_checks, call.identity->account)) {
        co_return rate_limited(rate::password_checks, *wait);
    }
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

    const auto data = co_await call.app.archive.export_data(*call.identity);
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
