#include "sebaris/app/logins.hpp"

#include "sebaris/domain/text.hpp"

#include "invite_code.hpp"
#include "passwords.hpp"

namespace sebaris::app {
namespace {

constexpr std::size_t guest_number_length = 6;
constexpr int guest_name_attempts = 5;

/// A login's expiry is put off only once this part of its life has gone, so that using a token is
/// seldom a write.
constexpr int renewals_per_life = 90;

}  // namespace

TokenRecord Logins::record_of(const std::string& token) const {
    const domain::WallTime now = context_.scheduler.wall_time();
    return {.id = context_.secrets.new_id(),
            .hash = context_.secrets.hash_token(token),
            .created_at = now,
            .expires_at = now + context_.limits.login_life};
}

Answer<Login> Logins::admit_guest() {
    const std::string token = context_.secrets.new_token();
    const TokenRecord record = record_of(token);

    for (int attempt = 0; attempt < guest_name_attempts; ++attempt) {
        const NewAccount guest{.name = "Guest~" + context_.secrets.random_text(guest_number_length),
                               .created_at = record.created_at};
        const auto account = co_await context_.store.accounts().add_account(guest, record);
        if (account) co_return Login{token, {*account, record}};
    }
    co_return Refusal::busy;
}

Answer<Login> Logins::register_account(Credentials credentials, bool bot,
                                       std::optional<Identity> caller, std::string invite) {
    AccountStore& accounts = context_.store.accounts();
    invite = invite_code(invite);

    // The store has the last word. Asking first spares a hash.
    const domain::WallTime now = context_.scheduler.wall_time();
    const auto objection = co_await accounts.objection_to_registering(invite, now);
    if (objection) co_return *objection;

    if (!domain::is_valid_name(credentials.name)) co_return Refusal::invalid_name;
    const auto hash = co_await hash_password(context_, credentials.password);
    if (!hash) co_return hash.error();

    const std::string token = context_.secrets.new_token();
    TokenRecord record = record_of(token);
    const NewAccount wanted{.name = credentials.name,
                            .password_hash = *hash,
                            .bot = bot,
                            .created_at = record.created_at};

    // A guest's login keeps its id, so its sockets play on, although the old token stops working.
    const bool adopts = caller && caller->account.is_guest();
    if (adopts) record.id = caller->token.id;

    auto storing = adopts ? accounts.adopt_guest(caller->account.id, wanted, record, invite)
                          : accounts.add_account(wanted, record, invite);
    const auto account = co_await storing;
    if (!account) co_return account.error();

    if (adopts) {
        context_.bus.publish(account->id, notice::AccountChanged{});
        context_.bus.publish(LobbyTopic{}, notice::LobbyChanged{});
    }
    co_return Login{token, {*account, record}};
}

Answer<Login> Logins::log_in(Credentials credentials) {
    const auto account = co_await context_.store.accounts().find_account_named(credentials.name);

    // An unknown name costs a hash too, so timing does not reveal who is registered.
    const std::string hash = account ? account->password_hash : "";
    const auto matches = co_await verify_password(context_, credentials.password, hash);
    if (!matches) co_return matches.error();
    if (!*matches) co_return Refusal::bad_credentials;
    if (account->banned) co_return Refusal::banned;

    const std::string token = context_.secrets.new_token();
    const TokenRecord record = record_of(token);
    const bool added = co_await context_.store.accounts().add_token(account->id, hash, record);
    if (!added) co_return Refusal::bad_credentials;
    co_return Login{token, {*account, record}};
}

Task<> Logins::log_out(Identity identity) {
    co_await context_.store.accounts().remove_token(identity.account.id, identity.token.id);
    context_.bus.publish(identity.account.id, notice::AccountChanged{});
}

Answer<Identity> Logins::authenticate(std::string token) {
    const std::string hash = context_.secrets.hash_token(token);
    auto identity = co_await context_.store.accounts().find_token_hashed(hash);
    if (!identity) co_return Refusal::unauthorized;

    if (const auto expires_at = identity->token.expires_at) {
        const domain::WallTime now = context_.scheduler.wall_time();
        if (*expires_at <= now) co_return Refusal::unauthorized;

        const domain::Millis life = context_.limits.login_life;
        if (now + life - *expires_at > life / renewals_per_life) {
            // In the background, so that a full disk does not lock out those who only read.
            context_.background.start(
                context_.store.accounts().extend_token(identity->token.id, now + life));
        }
    }
    co_return std::move(*identity);
}

Task<std::optional<domain::Millis>> Logins::take_attempt(std::string_view who, Pace pace) {
    return context_.store.accounts().take_attempt(context_.secrets.hash_token(who), pace);
}

Task<> Logins::return_attempt(std::string_view who, Pace pace) {
    return context_.store.accounts().return_attempt(context_.secrets.hash_token(who), pace);
}

}  // namespace sebaris::app
