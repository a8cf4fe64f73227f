// Making the secrets of links, recovery codes and login cards. `accounts` has the routes that take
// them.
#pragma once

#include "sebaris/accounts/sql/tickets.hpp"
#include "sebaris/core/context.hpp"

namespace sebaris::server::accounts {

using sql::TicketKind;

/// The only time that the secret is seen.
struct NewTicket {
    std::string secret;
    sql::Ticket record;
};

/// It counts once its `record` is stored. A link lasts a day, and a card 400 days.
NewTicket new_ticket(Context& context, TicketKind kind);

/// What is stored of a secret. Case, spaces and hyphens do not matter.
std::string hash_of_ticket(Context& context, std::string_view secret);

/// The secret of a new link that makes the first host. None if the server has a host.
Task<std::optional<std::string>> offer_hosting(Context& context);

}  // namespace sebaris::server::accounts
