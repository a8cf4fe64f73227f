// The routes that take a ticket: the first host's link, a reset link, a recovery code or a card.
#include "sebaris/protocol/recovery.hpp"

#include <boost/algorithm/string/trim.hpp>

#include "sebaris/accounts/events.hpp"
#include "sebaris/accounts/passwords.hpp"
#include "sebaris/accounts/refusals.hpp"
#include "sebaris/accounts/sql/players.hpp"
#include "sebaris/accounts/sql/roles.hpp"
#include "sebaris/accounts/tickets.hpp"
#include "sebaris/domain/text.hpp"

#include "ownership.hpp"
#include "password_guard.hpp"
#include "routes.hpp"
#include "sql/redeeming.hpp"

namespace sebaris::server::accounts {
namespace {

/// For one kind of ticket from one address.
constexpr Rate wrong_secret_rate{"wrong links and codes", 10, std::chrono::seconds(30)};

constexpr int recovery_codes_made = 8;

/// A secret as someone shows it.
struct ShownTicket {
    TicketKind kind;
    std::string secret;
    /// Whose it must be, if the secret comes with a name.
    std::optional<std::string> name;
};

std::optional<Account> find_holder(Connection& db, const ShownTicket& shown,
                                   const std::string& hash, WallTime now) {
    const auto player = sql::holder_of(db, shown.kind, hash, now);
    if (!player) return std::nullopt;
    if (shown.kind == TicketKind::first_host) return Account();

    auto account = sql::find_account(db, *player);
    const bool is_anothers =
        account && shown.name && domain::folded(*shown.name) != domain::folded(account->name);
    return is_anothers ? std::nullopt : account;
}

/// Counts the attempt, and finds whose the ticket is. That comes before any hashing, which a wrong
/// secret is not worth.
Answer<Account> check_ticket(Call& call, const ShownTicket& shown) {
    Context& context = call.context;
    const std::string& network = call.request.client.network;
    const Attempts logins(context, login_rate, network);
    if (const auto refusal = co_await logins.take()) co_return *refusal;

    const std::string hash = hash_of_ticket(context, shown.secret);
    auto holder =
        co_await context.database.read(find_holder, shown, hash, context.scheduler.wall_time());
    if (holder) co_return *std::move(holder);

    // Only a wrong secret meets this tighter limit, so one pupil's old card keeps no class out.
    // What bounds a guesser is `login_rate`, above, which a right secret meets too.
    const Attempts guesses(context, wrong_secret_rate,
                           network + '/' + std::string(name_of(shown.kind)));
    const auto refusal = co_await guesses.take();
    co_return refusal.value_or(refusal::bad_secret);
}

/// A login that a ticket is about to open.
struct Entry {
    Entry(Context& context, const ShownTicket& shown)
        : token(context.secrets.new_token()),
          redemption{shown.kind, hash_of_ticket(context, shown.secret),
                     login_record(context, token)} {
        redemption.login.by_card = shown.kind == TicketKind::card;
    }

    net::Response finish(Context& context, const Result<Account, Refusal>& account) const {
        if (!account) return problem(account.error());

        context.bus.publish(account->id, notice::AccountChanged{});
        return logged_in(Login{token, {*account, redemption.login}});
    }

    std::string token;
    sql::Redemption redemption;
};

Reply post_card(Call& call, protocol::CardLogin body) {
    const ShownTicket shown{TicketKind::card, body.secret};
    const auto holder = co_await check_ticket(call, shown);
    if (!holder) co_return holder.error();

    const Entry entry(call.context, shown);
    const auto account =
        co_await call.context.database.write(sql::log_in_by_card, entry.redemption);
    co_return entry.finish(call.context, account);
}

Reply recover(Call& call, ShownTicket shown, std::string password) {
    const auto holder = co_await check_ticket(call, shown);
    if (!holder) co_return holder.error();

    const auto place = co_await wait_to_hash(call);
    const auto hash = co_await hash_password(call.context, password);
    if (!hash) co_return hash.error();

    const Entry entry(call.context, shown);
    const auto account =
        co_await call.context.database.write(sql::recover, entry.redemption, *hash);
    co_return entry.finish(call.context, account);
}

Reply post_reset(Call& call, protocol::PasswordReset body) {
    return recover(call, {TicketKind::reset_link, std::move(body.secret)},
                   std::move(body.password));
}

Reply post_recovery(Call& call, protocol::Recovery body) {
    boost::algorithm::trim(body.name, std::locale::classic());
    return recover(call, {TicketKind::recovery_code, body.code, body.name}, body.password);
}

Reply post_reset_check(Call& call, protocol::ResetCheck body) {
    const ShownTicket shown{TicketKind::reset_link, body.secret};
    const auto holder = co_await check_ticket(call, shown);
    if (!holder) co_return holder.error();
    co_return answer(protocol::ResetHolder{holder->name});
}

/// The hash of the account with that name and password, or a new one if the name is free.
Answer<std::string> hash_for_host(Context& context, const protocol::HostClaim& claim) {
    const auto account = co_await context.database.read(sql::find_account_named, claim.name);
    if (!account) co_return co_await hash_password(context, claim.password);

    const auto matches = co_await verify_password(context, claim.password, account->password_hash);
    if (!matches) co_return matches.error();
    if (!*matches) co_return refusal::name_taken;
    co_return account->password_hash;
}

Reply post_host(Call& call, protocol::HostClaim body) {
    const ShownTicket shown{TicketKind::first_host, body.secret};
    const auto checked = co_await check_ticket(call, shown);
    if (!checked) co_return checked.error();
    if (!domain::is_valid_name(body.name)) co_return refusal::invalid_name;

    const auto place = co_await wait_to_hash(call);
    const auto hash = co_await hash_for_host(call.context, body);
    if (!hash) co_return hash.error();

    const Entry entry(call.context, shown);
    const NewAccount wanted{
        .name = body.name, .password_hash = *hash, .created_at = entry.redemption.login.created_at};
    const auto account =
        co_await call.context.database.write(sql::claim_hosting, entry.redemption, wanted);
    co_return entry.finish(call.context, account);
}

Reply get_recovery_codes(Call& call) {
    if (const auto refusal = unless_owner(*call.identity)) co_return *refusal;

    const int left = co_await call.context.database.read(
        sql::count_tickets, call.identity->account.id, TicketKind::recovery_code,
        call.context.scheduler.wall_time());
    co_return answer(protocol::RecoveryCodesLeft{left});
}

/// Codes that were being made during a reset must not outlive it.
std::optional<Refusal> keep_recovery_codes(Connection& db, const Identity& owner,
                                           const std::vector<sql::Ticket>& codes) {
    const auto objection = sql::objection_to_actor(db, owner, Role::player);
    if (!objection) sql::set_recovery_codes(db, owner.account.id, codes);
    return objection;
}

Reply post_recovery_codes(Call& call, protocol::Confirmation body) {
    if (call.identity->account.pupil) co_return refusal::managed_by_teacher;
    const auto confirmed = co_await confirm_password(call, body.password);
    if (!confirmed) co_return confirmed.error();

    protocol::RecoveryCodes shown;
    std::vector<sql::Ticket> records;
    for (int made = 0; made < recovery_codes_made; ++made) {
        const NewTicket code = new_ticket(call.context, TicketKind::recovery_code);
        shown.codes.push_back(code.secret);
        records.push_back(code.record);
    }

    const auto objection =
        co_await call.context.database.write(keep_recovery_codes, *call.identity, records);
    if (objection) co_return *objection;
    co_return answer(shown, 201);
}

}  // namespace

void install_recovery(Registry& registry) {
    using enum Access;

    registry.route("POST", "/api/v1/host", entrance, with_body<protocol::HostClaim, post_host>);
    registry.route("POST", "/api/v1/sessions/card", entrance,
                   with_body<protocol::CardLogin, post_card>);
    registry.route("POST", "/api/v1/password-resets", entrance,
                   with_body<protocol::PasswordReset, post_reset>);
    registry.route("POST", "/api/v1/password-resets/check", entrance,
                   with_body<protocol::ResetCheck, post_reset_check>);
    registry.route("POST", "/api/v1/recoveries", entrance,
                   with_body<protocol::Recovery, post_recovery>);

    registry.route("GET", "/api/v1/me/recovery-codes", login, get_recovery_codes);
    registry.route("POST", "/api/v1/me/recovery-codes", login,
                   with_body<protocol::Confirmation, post_recovery_codes>);
}

}  // namespace sebaris::server::accounts
