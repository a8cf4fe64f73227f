#include "sebaris/accounts/logins.hpp"

#include "sebaris/accounts/events.hpp"
#include "sebaris/accounts/invite_code.hpp"
#include "sebaris/accounts/passwords.hpp"
#include "sebaris/accounts/refusals.hpp"
#include "sebaris/accounts/sql/admission.hpp"
#include "sebaris/accounts/sql/players.hpp"
#include "sebaris/accounts/sql/tokens.hpp"
#include "sebaris/domain/text.hpp"

namespace sebaris::server::accounts {
namespace {

constexpr std::size_t guest_number_length = 6;
constexpr int guest_name_attempts = 5;

/// A login's expiry is put off only once this part of its life has gone, so that using a token is
/// seldom a write.
constexpr int renewals_per_life = 90;

}  // namespace

TokenRecord login_record(Context& context, const std::string& token) {
    const WallTime now = context.scheduler.wall_time();
    return {.id = context.secrets.new_id(),
            .hash = context.secrets.hash_token(token),
            .created_at = now,
            .expires_at = now + context.limits.login_life};
}

Answer<Login> admit_guest(Context& context) {
    const std::string token = context.secrets.new_token();
    const TokenRecord record = login_record(context, token);

    for (int attempt = 0; attempt < guest_name_attempts; ++attempt) {
        const NewAccount guest{.name = "Guest~" + context.secrets.random_text(guest_number_length),
                               .created_at = record.created_at};
        const auto account = co_await context.database.write(sql::add_account, guest, record, "");
        if (account) co_return Login{token, {*account, record}};
    }
    co_return refusal::busy;
}

Answer<Login> register_account(Context& context, Credentials credentials, bool bot,
                               std::optional<Identity> caller, std::string invite) {
    invite = invite_code(invite);

    // The store has the last word. Asking first spares a hash.
    const WallTime now = context.scheduler.wall_time();
    const auto objection =
        co_await context.database.read(sql::objection_to_registering, invite, now);
    if (objection) co_return *objection;

    if (!domain::is_valid_name(credentials.name)) co_return refusal::invalid_name;
    const auto hash = co_await hash_password(context, credentials.password);
    if (!hash) co_return hash.error();

    const std::string token = context.secrets.new_token();
    TokenRecord record = login_record(context, token);
    const NewAccount wanted{.name = credentials.name,
                            .password_hash = *hash,
                            .bot = bot,
                            .created_at = record.created_at};

    // A guest's login keeps its id, so its sockets play on, although the old token stops working.
    const bool adopts = caller && caller->account.is_guest();
    if (adopts) record.id = caller->token.id;

    auto storing = adopts ? context.database.write(sql::adopt_guest, caller->account.id, wanted,
                                                   record, invite)
                          : context.database.write(sql::add_account, wanted, record, invite);
    const auto account = co_await storing;
    if (!account) co_return account.error();

    if (adopts) {
        context.bus.publish(account->id, notice::AccountChanged{});
        context.bus.publish({}, notice::ListsChanged{});
    }
    co_return Login{token, {*account, record}};
}

Answer<Login> log_in(Context& context, Credentials credentials) {
    const auto account = co_await context.database.read(sql::find_account_named, credentials.name);

    // An unknown name costs a hash too, so timing does not reveal who is registered.
    const std::string hash = account ? account->password_hash : "";
    const auto matches = co_await verify_password(context, credentials.password, hash);
    if (!matches) co_return matches.error();
    if (!*matches) co_return refusal::bad_credentials;
    if (account->banned) co_return refusal::banned;

    const std::string token = context.secrets.new_token();
    const TokenRecord record = login_record(context, token);
    const bool added = co_await context.database.write(sql::add_token, account->id, hash, record);
    if (!added) co_return refusal::bad_credentials;
    co_return Login{token, {*account, record}};
}

Task<> log_out(Context& context, Identity identity) {
    co_await context.database.write(sql::remove_token, identity.account.id, identity.token.id);
    context.bus.publish(identity.account.id, notice::AccountChanged{});
}

Answer<Identity> authenticate(Context& context, std::string token) {
    const std::string hash = context.secrets.hash_token(token);
    auto identity = co_await context.database.read(sql::find_token_hashed, hash);
    if (!identity) co_return refusal::unauthorized;

    if (const auto expires_at = identity->token.expires_at) {
        const WallTime now = context.scheduler.wall_time();
        if (*expires_at <= now) co_return refusal::unauthorized;

        const Millis life = context.limits.login_life;
        if (now + life - *expires_at > life / renewals_per_life) {
            // In the background, so that a full disk does not lock out those who only read.
            context.background.start(
                context.database.write(sql::extend_token, identity->token.id, now + life));
        }
    }
    co_return std::move(*identity);
}

Answer<Account> account_named(Context& context, std::string name) {
    auto account = co_await context.database.read(sql::find_account_named, std::move(name));
    if (!account) co_return refusal::no_such_player;
    co_return std::move(*account);
}

}  // namespace sebaris::server::accounts
