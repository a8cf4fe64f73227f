#include "redeeming.hpp"

#include "sebaris/accounts/refusals.hpp"
#include "sebaris/accounts/sql/action_log.hpp"
#include "sebaris/accounts/sql/players.hpp"
#include "sebaris/accounts/sql/tokens.hpp"

namespace sebaris::server::accounts::sql {
namespace {

std::optional<PlayerId> holder_now(Connection& db, const Redemption& ticket) {
    return holder_of(db, ticket.kind, ticket.hash, ticket.login.created_at);
}

Result<Account, Refusal> hold_holder(Connection& db, const Redemption& ticket) {
    const auto player = holder_now(db, ticket);
    // It may have been used or revoked during the wait for its holder.
    if (!player || !hold_player(db, *player) || !holder_now(db, ticket)) return refusal::bad_secret;

    const Account account = find_account(db, *player).value();
    if (account.banned) return refusal::banned;
    return account;
}

Result<Account, Refusal> find_or_add(Connection& db, const NewAccount& wanted) {
    const auto named = find_account_named(db, wanted.name);
    if (!named) return add_named_account(db, wanted, false);

    hold_player(db, named->id);
    const auto account = find_account(db, named->id);
    if (!account || account->password_hash != wanted.password_hash) return refusal::name_taken;
    if (account->banned) return refusal::banned;
    return *account;
}

}  // namespace

Result<Account, Refusal> log_in_by_card(Connection& db, const Redemption& card) {
    auto account = hold_holder(db, card);
    if (account) add_token(db, account->id, account->password_hash, card.login);
    return account;
}

Result<Account, Refusal> recover(Connection& db, const Redemption& ticket,
                                 const std::string& password_hash) {
    auto account = hold_holder(db, ticket);
    if (!account) return account;

    if (ticket.kind == TicketKind::recovery_code) {
        db.execute("DELETE FROM tickets WHERE hash = $1", ticket.hash);
        remove_tokens(db, account->id);
        revoke_reset_links(db, account->id);
        insert_token(db, account->id, ticket.login);
        set_password(db, account->id, password_hash, ticket.login.id);
    } else {
        reset_password(db, account->id, password_hash);
        insert_token(db, account->id, ticket.login);
    }
    note_seen(db, account->id, ticket.login.created_at);
    return account;
}

Result<Account, Refusal> claim_hosting(Connection& db, const Redemption& link,
                                       const NewAccount& account) {
    if (has_host(db) || !holder_now(db, link)) return refusal::bad_secret;

    auto host = find_or_add(db, account);
    if (!host) return host;
    if (const auto changed = set_role(db, host->id, Role::host); !changed) return changed.error();

    add_token(db, host->id, host->password_hash, link.login);
    log_action(db, Identity{*host, link.login},
               {.at = link.login.created_at,
                .text = "became the first host",
                .verb = "first_host",
                .subject = host->name});
    return host;
}

}  // namespace sebaris::server::accounts::sql
