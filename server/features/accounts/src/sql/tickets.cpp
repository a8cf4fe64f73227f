#include "sebaris/accounts/sql/tickets.hpp"

#include "sebaris/accounts/sql/players.hpp"
#include "sebaris/accounts/sql/roles.hpp"

namespace sebaris::server::accounts::sql {
namespace {

void insert_ticket(Connection& db, std::optional<PlayerId> player, const Ticket& ticket,
                   std::optional<PlayerId> issuer = std::nullopt) {
    db.execute(R"(INSERT INTO tickets (hash, kind, player, issuer, expires_at)
                  VALUES ($1, $2, $3, $4, $5))",
               ticket.hash, ticket.kind, player, issuer, ticket.expires_at);
}

}  // namespace

Names names_of(TicketKind /*unused*/) {
    static constexpr auto names =
        std::to_array<std::string_view>({"first_host", "reset_link", "recovery_code", "card"});
    return names;
}

void issue_ticket(Connection& db, PlayerId player, const Ticket& ticket,
                  std::optional<PlayerId> issuer) {
    revoke_tickets(db, player, ticket.kind);
    insert_ticket(db, player, ticket,
                  ticket.kind == TicketKind::reset_link ? issuer : std::nullopt);
}

void set_recovery_codes(Connection& db, PlayerId player, const std::vector<Ticket>& codes) {
    revoke_tickets(db, player, TicketKind::recovery_code);
    for (const Ticket& code : codes) {
        insert_ticket(db, player, code);
    }
}

bool offer_hosting(Connection& db, const Ticket& ticket) {
    if (has_host(db)) return false;

    // Where servers share the database, the link in each one's log must work.
    if (!db.has_other_writers()) db.execute("DELETE FROM tickets WHERE kind = $1", ticket.kind);
    insert_ticket(db, std::nullopt, ticket);
    return true;
}

bool revoke_tickets(Connection& db, PlayerId player, TicketKind kind) {
    hold_player(db, player);
    if (kind == TicketKind::card) {
        db.execute("DELETE FROM tokens WHERE player = $1 AND by_card = 1", player);
    }
    return db.execute("DELETE FROM tickets WHERE player = $1 AND kind = $2", player, kind);
}

void revoke_reset_links(Connection& db, PlayerId player) {
    revoke_tickets(db, player, TicketKind::reset_link);
    db.execute("DELETE FROM tickets WHERE issuer = $1", player);
}

void revoke_all_tickets(Connection& db, PlayerId player) {
    db.execute("DELETE FROM tickets WHERE player = $1", player);
}

int count_tickets(Connection& db, PlayerId player, TicketKind kind, WallTime now) {
    constexpr Sql sql = R"(
        SELECT count(*) FROM tickets
        WHERE player = $1 AND kind = $2 AND (expires_at IS NULL OR expires_at > $3))";
    return static_cast<int>(db.query(sql, player, kind, now).number());
}

std::optional<PlayerId> holder_of(Connection& db, TicketKind kind, const std::string& hash,
                                  WallTime now) {
    constexpr Sql sql = R"(
        SELECT coalesce(player, 0) FROM tickets
        WHERE hash = $1 AND kind = $2 AND (expires_at IS NULL OR expires_at > $3))";
    return db.query(sql, hash, kind, now).one<PlayerId>();
}

}  // namespace sebaris::server::accounts::sql
