#include "sebaris/accounts/sql/players.hpp"

#include "sebaris/accounts/events.hpp"
#include "sebaris/accounts/refusals.hpp"
#include "sebaris/accounts/sql/admission.hpp"
#include "sebaris/accounts/sql/names.hpp"
#include "sebaris/accounts/sql/tickets.hpp"
#include "sebaris/accounts/sql/tokens.hpp"
#include "sebaris/domain/text.hpp"

namespace sebaris::server::accounts::sql {
namespace {

using Admission = Result<Account, Refusal>;

constexpr Lock player_lock{1};

constexpr Sql update_password = "UPDATE players SET password_hash = $2 WHERE id = $1";

Account insert_account(Connection& db, const NewAccount& account, bool pupil) {
    constexpr Sql insert = R"(
        INSERT INTO players (name, password_hash, bot, created_at, last_seen_at, pupil)
        VALUES ($1, $2, $3, $4, $4, $5) RETURNING id)";

    Account made{account};
    made.id = PlayerId{db.query(insert, account.name, account.password_hash, account.bot,
                                account.created_at, pupil)
                           .number()};
    made.pupil = pupil;
    return made;
}

}  // namespace

Account account_in(Row& row) {
    Account account;
    row.read(account.id, account.name, account.password_hash, account.bot, account.created_at,
             account.banned, account.role, account.pupil, account.muted_until);
    return account;
}

std::optional<Account> find_account(Connection& db, PlayerId player) {
    return db.query({select_account, "AND id = $1"}, player).one(account_in);
}

std::optional<Account> find_account_named(Connection& db, const std::string& name) {
    return db.query({select_account, "AND lower(name) = $1"}, domain::folded(name)).one(account_in);
}

bool hold_player(Connection& db, PlayerId player) {
    db.hold(player_lock, static_cast<std::int64_t>(player));
    return db.query("SELECT 1 FROM players WHERE id = $1 AND name IS NOT NULL", player).exists();
}

void hold_players(Connection& db, PlayerId one, PlayerId other) {
    for (const PlayerId player : {std::min(one, other), std::max(one, other)}) {
        if (player != PlayerId::computer) db.hold(player_lock, static_cast<std::int64_t>(player));
    }
}

Admission add_account(Connection& db, const NewAccount& account, const TokenRecord& login,
                      const std::string& invite) {
    if (account.is_guest()) {
        if (find_account_named(db, account.name)) return refusal::name_taken;
    } else {
        if (const auto refusal = objection_to_name(db, account.name)) return *refusal;
        if (const auto refusal = admit(db, invite, account.created_at)) return *refusal;
    }

    const Account made = insert_account(db, account, false);
    insert_token(db, made.id, login);
    return made;
}

Admission add_named_account(Connection& db, const NewAccount& account, bool pupil) {
    if (const auto refusal = objection_to_name(db, account.name)) return *refusal;
    return insert_account(db, account, pupil);
}

Admission adopt_guest(Connection& db, PlayerId guest, const NewAccount& account,
                      const TokenRecord& login, const std::string& invite) {
    hold_player(db, guest);
    const auto before = find_account(db, guest);
    if (!before || !before->is_guest() || before->banned) return refusal::unauthorized;
    if (const auto refusal = objection_to_name(db, account.name)) return *refusal;
    if (const auto refusal = admit(db, invite, account.created_at)) return *refusal;

    db.execute(R"(UPDATE players SET name = $2, password_hash = $3, bot = $4, last_seen_at = $5
                  WHERE id = $1)",
               guest, account.name, account.password_hash, account.bot, account.created_at);
    remove_token(db, guest, login.id);
    insert_token(db, guest, login);
    db.fire(GuestRegistered{guest});
    return find_account(db, guest).value();
}

bool set_password(Connection& db, PlayerId player, const std::string& hash,
                  const std::string& kept_token) {
    // The host's reset of the password, which ends every token, must not be undone.
    constexpr Sql is_logged_in = "SELECT 1 FROM tokens WHERE id = $1";
    if (!hold_player(db, player) || !db.query(is_logged_in, kept_token).exists()) return false;

    db.execute(update_password, player, hash);
    db.execute("DELETE FROM tokens WHERE player = $1 AND personal = 0 AND id <> $2", player,
               kept_token);
    db.execute("DELETE FROM tickets WHERE player = $1 AND kind <> $2", player,
               TicketKind::recovery_code);
    return true;
}

void mark_as_bot(Connection& db, PlayerId player) {
    hold_player(db, player);
    db.execute("UPDATE players SET bot = 1 WHERE id = $1", player);
    db.fire(BecameBot{player});
}

void note_seen(Connection& db, PlayerId player, WallTime time) {
    db.execute("UPDATE players SET last_seen_at = $2 WHERE id = $1", player, time);
}

void delete_account(Connection& db, PlayerId player) {
    hold_player(db, player);
    db.execute("UPDATE players SET name = NULL, password_hash = '' WHERE id = $1", player);
    db.fire(AccountErased{player});

    remove_tokens(db, player);
    revoke_all_tickets(db, player);
    revoke_reset_links(db, player);
    db.execute("DELETE FROM notices WHERE player = $1", player);
    db.execute("DELETE FROM blocks WHERE blocker = $1 OR blocked = $1", player);
    db.execute("DELETE FROM command_keys WHERE player = $1", player);
}

std::optional<Refusal> rename(Connection& db, PlayerId player, const std::string& name) {
    if (!hold_player(db, player)) return refusal::no_such_player;
    if (const auto refusal = objection_to_name(db, name, player)) return refusal;

    db.execute("UPDATE players SET name = $2 WHERE id = $1", player, name);
    db.fire(Renamed{player});
    return std::nullopt;
}

bool reset_password(Connection& db, PlayerId player, const std::string& hash) {
    if (!hold_player(db, player)) return false;

    remove_tokens(db, player);
    revoke_all_tickets(db, player);
    revoke_reset_links(db, player);
    return db.execute(update_password, player, hash);
}

bool ban(Connection& db, PlayerId player, WallTime now) {
    constexpr Sql mark = "UPDATE players SET banned_at = $2 WHERE id = $1 AND banned_at IS NULL";
    if (!hold_player(db, player) || !db.execute(mark, player, now)) return false;

    remove_tokens(db, player);
    revoke_reset_links(db, player);
    db.fire(Banned{player});
    return true;
}

bool unban(Connection& db, PlayerId player) {
    constexpr Sql mark =
        "UPDATE players SET banned_at = NULL WHERE id = $1 AND banned_at IS NOT NULL";
    if (!hold_player(db, player) || !db.execute(mark, player)) return false;

    db.fire(Unbanned{player});
    return true;
}

bool mute(Connection& db, PlayerId player, WallTime until) {
    constexpr Sql mark = "UPDATE players SET muted_until = $2 WHERE id = $1";
    return hold_player(db, player) && db.execute(mark, player, until);
}

bool unmute(Connection& db, PlayerId player, WallTime now) {
    constexpr Sql mark = "UPDATE players SET muted_until = NULL WHERE id = $1 AND muted_until > $2";
    return hold_player(db, player) && db.execute(mark, player, now);
}

}  // namespace sebaris::server::accounts::sql
