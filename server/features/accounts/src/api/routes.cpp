#include "routes.hpp"

#include <boost/algorithm/string/trim.hpp>

#include "sebaris/accounts/events.hpp"
#include "sebaris/accounts/passwords.hpp"
#include "sebaris/accounts/refusals.hpp"
#include "sebaris/accounts/sql/blocks.hpp"
#include "sebaris/accounts/sql/tokens.hpp"
#include "sebaris/domain/text.hpp"
#include "sebaris/protocol/moderation.hpp"

#include "ownership.hpp"
#include "password_guard.hpp"

namespace sebaris::server::accounts {
namespace {

using namespace std::chrono_literals;

// For an address
constexpr Rate registration_rate{"registrations", 100, 30s};
/// For a name from one address, and not from all, so that a stranger cannot lock its owner out.
constexpr Rate wrong_password_rate{"wrong passwords", 10, 30s};

// For an account
constexpr Rate export_rate{"exports", 20, 15s};

protocol::Token describe(const TokenRecord& token) {
    return {token.id, token.label, text_of(token.created_at), std::string(name_of(token.role))};
}

std::vector<protocol::Token> describe(const std::vector<TokenRecord>& tokens) {
    std::vector<protocol::Token> shown;
    shown.reserve(tokens.size());
    for (const TokenRecord& token : tokens) {
        shown.push_back(describe(token));
    }
    return shown;
}

Reply post_account(Call& call, protocol::Registration body) {
    if (call.request.header("Authorization")) {
        const auto identified = co_await identify(call);
        if (!identified) co_return identified.error();
    }

    Rates& rates = call.context.rates;
    const std::string& network = call.request.client.network;
    const Attempts logins(call.context, login_rate, network);
    if (const auto refusal = co_await logins.take()) co_return *refusal;
    if (const auto refusal = rates.take(registration_rate, network)) co_return *refusal;

    const auto place = co_await wait_to_hash(call);
    const Credentials credentials{body.name, body.password};
    const bool bot = body.bot.value_or(false);
    const std::string invite = body.invite.value_or("");
    const auto login =
        co_await register_account(call.context, credentials, bot, call.identity, invite);
    if (!login) rates.give_back(registration_rate, network);
    co_return logged_in(login);
}

Reply post_session(Call& call, protocol::Credentials body) {
    // No name holds a space, but a phone's keyboard adds one after a word.
    boost::algorithm::trim(body.name, std::locale::classic());

    const std::string& network = call.request.client.network;
    const Attempts logins(call.context, login_rate, network);
    const Attempts guesses(call.context, wrong_password_rate,
                           network + '/' + domain::folded(body.name));
    if (const auto refusal = co_await logins.take()) co_return *refusal;
    if (const auto refusal = co_await guesses.take()) co_return *refusal;

    const auto place = co_await wait_to_hash(call);
    const Credentials credentials{body.name, body.password};
    const auto login = co_await log_in(call.context, credentials);
    if (login || login.error() != refusal::bad_credentials) co_await guesses.give_back();
    co_return logged_in(login);
}

Reply delete_session(Call& call) {
    co_await log_out(call.context, *call.identity);
    co_return no_content();
}

Reply put_password(Call& call, protocol::PasswordChange body) {
    const auto confirmed = co_await confirm_password(call, body.current_password);
    if (!confirmed) co_return confirmed.error();

    const auto place = co_await wait_to_hash(call);
    co_return no_content(co_await change_password(call.context, *call.identity, body.password));
}

Reply delete_me(Call& call, protocol::Deletion body) {
    const auto confirmed = co_await confirm_password(call, body.password);
    if (!confirmed) co_return confirmed.error();
    co_return no_content(co_await delete_account(call.context, *call.identity));
}

Reply post_bot(Call& call) {
    co_return no_content(co_await become_bot(call.context, *call.identity));
}

Reply get_tokens(Call& call) {
    const auto found = co_await tokens(call.context, *call.identity);
    if (!found) co_return found.error();
    co_return answer(protocol::Tokens{describe(*found)});
}

Reply post_token(Call& call, protocol::TokenRequest body) {
    const bool with_role = body.with_role.value_or(false);
    const auto made = co_await add_token(call.context, *call.identity, body.label, with_role);
    if (!made) co_return made.error();
    co_return answer(protocol::NewToken{describe(made->identity.token), made->token}, 201);
}

Reply delete_token(Call& call) {
    co_return no_content(co_await revoke_token(call.context, *call.identity, call.parameter("id")));
}

Reply get_blocks(Call& call) {
    auto names = co_await call.context.database.read(sql::blocked_names, call.identity->account.id);
    co_return answer(protocol::Blocks{std::move(names)});
}

Reply change_block(Call& call) {
    const Viewer viewer = Viewer::of(call.identity);
    const bool blocked = call.request.method == "PUT";
    co_return no_content(
        co_await set_blocked(call.context, viewer, call.parameter("name"), blocked));
}

Reply get_export(Call& call) {
    Context& context = call.context;
    const Account& account = call.identity->account;
    if (const auto refusal = context.rates.take(export_rate, account.id)) co_return *refusal;

    QueryReader query(call.request);
    constexpr std::size_t newer_lists = Exporting::paged_lists - Exporting::chat;
    Exporting page{.account = account, .from = query.cursor(Exporting::paged_lists, newer_lists)};
    if (query.failure()) co_return bad_request(*query.failure());
    if (const auto refusal = unless_owner(*call.identity)) co_return *refusal;

    page.data.tokens = describe(co_await context.database.read(sql::personal_tokens, account.id));
    page.data.blocks = co_await context.database.read(sql::blocked_names, account.id);
    co_await context.tell(page);

    if (page.has_more) page.data.next = cursor_of(page.next);
    co_return answer(page.data);
}

}  // namespace

net::Response logged_in(const Result<Login, Refusal>& login) {
    if (!login) return problem(login.error());

    const Account& account = login->identity.account;
    return answer(protocol::Login{login->token, account.name, account.public_id()}, 201);
}

void install_routes(Registry& registry) {
    using enum Access;

    registry.route("POST", "/api/v1/accounts", entrance,
                   with_body<protocol::Registration, post_account>);
    registry.route("POST", "/api/v1/sessions", entrance,
                   with_body<protocol::Credentials, post_session>);
    registry.route("DELETE", "/api/v1/sessions/current", login, delete_session);

    registry.route("DELETE", "/api/v1/me", login, with_body<protocol::Deletion, delete_me>);
    registry.route("PUT", "/api/v1/me/password", login,
                   with_body<protocol::PasswordChange, put_password>);
    registry.route("POST", "/api/v1/me/bot", login, post_bot);
    registry.route("GET", "/api/v1/me/export", login, get_export);

    registry.route("GET", "/api/v1/me/tokens", login, get_tokens);
    registry.route("POST", "/api/v1/me/tokens", login,
                   with_body<protocol::TokenRequest, post_token>);
    registry.route("DELETE", "/api/v1/me/tokens/{id}", login, delete_token);

    registry.route("GET", "/api/v1/me/blocks", login, get_blocks);
    registry.route("PUT", "/api/v1/me/blocks/{name}", login, change_block);
    registry.route("DELETE", "/api/v1/me/blocks/{name}", login, change_block);
}

}  // namespace sebaris::server::accounts
