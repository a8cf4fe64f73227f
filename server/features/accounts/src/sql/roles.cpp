#include "sebaris/accounts/sql/roles.hpp"

#include "sebaris/accounts/events.hpp"
#include "sebaris/accounts/refusals.hpp"
#include "sebaris/accounts/sql/players.hpp"
#include "sebaris/accounts/sql/tickets.hpp"
#include "sebaris/accounts/sql/tokens.hpp"

namespace sebaris::server::accounts::sql {
namespace {

constexpr Lock hosts_lock{6};

bool has_host_besides(Connection& db, PlayerId player) {
    constexpr Sql sql = R"(
        SELECT 1 FROM players
        WHERE role = 'host' AND id <> $1 AND name IS NOT NULL AND banned_at IS NULL LIMIT 1)";

    db.hold(hosts_lock, 0);
    return db.query(sql, player).exists();
}

/// The actor's role as the store has it now.
Result<Role, Refusal> role_in_force(Connection& db, const Identity& actor, Role needed) {
    hold_player(db, actor.account.id);

    const auto present = find_token(db, actor.token.id);
    if (!present) return refusal::unauthorized;
    if (!covers(present->role(), needed)) return refusal::lacks_role;
    return present->role();
}

}  // namespace

std::optional<Refusal> objection_to_actor(Connection& db, const Actor& actor, Role needed) {
    if (!actor) return std::nullopt;

    const auto role = role_in_force(db, *actor, needed);
    return role ? std::nullopt : std::optional(role.error());
}

std::optional<Refusal> objection_to_acting_on(Connection& db, const Actor& actor, Role needed,
                                              PlayerId player) {
    hold_players(db, actor ? actor->account.id : player, player);
    const auto account = find_account(db, player);
    if (!account) return refusal::no_such_player;
    if (!actor) return std::nullopt;

    const auto role = role_in_force(db, *actor, needed);
    if (!role) return role.error();
    if (account->role >= *role) return refusal::outranked;
    return std::nullopt;
}

std::optional<Refusal> objection_to_losing(Connection& db, PlayerId player) {
    hold_player(db, player);
    const auto account = find_account(db, player);

    const bool is_host = account && account->role == Role::host && !account->banned;
    if (is_host && !has_host_besides(db, player)) return refusal::last_host;
    return std::nullopt;
}

bool has_host(Connection& db) {
    return has_host_besides(db, nobody);
}

Result<bool, Refusal> set_role(Connection& db, PlayerId player, Role role) {
    hold_player(db, player);
    const auto account = find_account(db, player);
    if (!account) return refusal::no_such_player;
    if (account->role == role) return false;

    if (account->is_guest()) return refusal::account_required;
    if (account->pupil || is_house_bot(player)) return refusal::takes_no_role;
    if (const auto refusal = objection_to_losing(db, player)) return *refusal;

    db.execute("UPDATE players SET role = $2 WHERE id = $1", player, role);
    // Whoever made a link or a card for the account must not get its new role by it.
    revoke_reset_links(db, player);
    revoke_tickets(db, player, TicketKind::card);
    if (has_host(db)) db.execute("DELETE FROM tickets WHERE kind = $1", TicketKind::first_host);

    db.fire(RoleChanged{player, role});
    return true;
}

}  // namespace sebaris::server::accounts::sql
