// Tickets in SQL: the secrets that let someone in without the account's password.
#pragma once

#include "sebaris/core/sql/connection.hpp"

namespace sebaris::server::accounts::sql {

enum class TicketKind : std::uint8_t { first_host, reset_link, recovery_code, card };
Names names_of(TicketKind);

struct Ticket {
    TicketKind kind = TicketKind::card;
    /// The secret itself is never stored.
    std::string hash;
    /// A recovery code has none.
    std::optional<WallTime> expires_at;
};

/// Revokes the player's tickets of that kind, as `revoke_tickets` does, and adds this one. A reset
/// link ends if its `issuer` changes role, or is banned or deleted.
void issue_ticket(Connection& db, PlayerId player, const Ticket& ticket,
                  std::optional<PlayerId> issuer = std::nullopt);
void set_recovery_codes(Connection& db, PlayerId player, const std::vector<Ticket>& codes);
/// False, with nothing added, if the server has a host.
bool offer_hosting(Connection& db, const Ticket& ticket);

/// A card's logins end with it, so publish `AccountChanged` afterwards. False if there was none.
bool revoke_tickets(Connection& db, PlayerId player, TicketKind kind);
/// The reset links that were made for the player, or by them.
void revoke_reset_links(Connection& db, PlayerId player);
void revoke_all_tickets(Connection& db, PlayerId player);

/// Those that have not expired.
int count_tickets(Connection& db, PlayerId player, TicketKind kind, WallTime now);

/// Whose a ticket is, unless it has expired. The first host's is `nobody`'s.
std::optional<PlayerId> holder_of(Connection& db, TicketKind kind, const std::string& hash,
                                  WallTime now);

}  // namespace sebaris::server::accounts::sql
