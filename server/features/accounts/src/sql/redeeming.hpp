// Trading a ticket for a login, in SQL. A refusal leaves the ticket as it was.
#pragma once

#include "sebaris/accounts/sql/tickets.hpp"
#include "sebaris/core/identity.hpp"
#include "sebaris/core/refusal.hpp"

namespace sebaris::server::accounts::sql {

/// A ticket that someone shows, and the login that it is to open.
struct Redemption {
    TicketKind kind = TicketKind::card;
    std::string hash;
    TokenRecord login;
};

Result<Account, Refusal> log_in_by_card(Connection& db, const Redemption& card);

/// Ends all the account's tokens and tickets, but a recovery code leaves the other codes.
Result<Account, Refusal> recover(Connection& db, const Redemption& ticket,
                                 const std::string& password_hash);

/// Makes `account`, unless there is one with just that name and hash.
Result<Account, Refusal> claim_hosting(Connection& db, const Redemption& link,
                                       const NewAccount& account);

}  // namespace sebaris::server::accounts::sql
