// Accounts and guests in SQL. A deleted account is found by none of these.
#pragma once

#include "sebaris/core/identity.hpp"
#include "sebaris/core/refusal.hpp"
#include "sebaris/core/sql/connection.hpp"

namespace sebaris::server::accounts::sql {

/// The start of a query for `account_in`, to which `AND …` may be added.
constexpr const char* select_account = R"(
    SELECT id, name, password_hash, bot, created_at, banned_at IS NOT NULL, role, pupil, muted_until
    FROM players WHERE name IS NOT NULL)";

Account account_in(Row& row);
std::optional<Account> find_account(Connection& db, PlayerId player);
/// Whatever the name's case.
std::optional<Account> find_account_named(Connection& db, const std::string& name);

/// Comes before any change to a player's account, tokens, seeks, results or standing. False for a
/// deleted account, to which nothing more may be added.
bool hold_player(Connection& db, PlayerId player);
/// The lower id first, so that two transactions do not wait for each other.
void hold_players(Connection& db, PlayerId one, PlayerId other);

/// Refuses a name that is taken, reserved or a lookalike, and as `objection_to_registering` unless
/// it is a guest. Takes one use of the `invite`, if it needed one.
Result<Account, Refusal> add_account(Connection& db, const NewAccount& account,
                                     const TokenRecord& login, const std::string& invite);

/// An account with no login yet, whatever the policy on registering. Refuses only for its name.
Result<Account, Refusal> add_named_account(Connection& db, const NewAccount& account, bool pupil);

inline Result<Account, Refusal> add_pupil(Connection& db, const NewAccount& account) {
    return add_named_account(db, account, true);
}

/// Turns a guest into `account`, with its games and points. The guest's token with the id of
/// `login` becomes `login`. Refuses as `add_account`, or with `unauthorized` for one who is no
/// guest.
Result<Account, Refusal> adopt_guest(Connection& db, PlayerId guest, const NewAccount& account,
                                     const TokenRecord& login, const std::string& invite);

/// Also removes every login but `kept_token`, and any card or reset link. Personal tokens stay.
/// False, with nothing changed, if that login has ended.
bool set_password(Connection& db, PlayerId player, const std::string& hash,
                  const std::string& kept_token);

void mark_as_bot(Connection& db, PlayerId player);
void note_seen(Connection& db, PlayerId player, WallTime time);

/// Frees the name, and forgets the password, tokens, blocks and keys. The row stays, because games
/// refer to it.
void delete_account(Connection& db, PlayerId player);

/// Refuses a name as `add_account` does.
std::optional<Refusal> rename(Connection& db, PlayerId player, const std::string& name);

// The host's changes. Each gives false if it changed nothing.

/// Ends all the account's logins, personal tokens, cards, links and recovery codes.
bool reset_password(Connection& db, PlayerId player, const std::string& hash);
/// Ends the player's tokens too.
bool ban(Connection& db, PlayerId player, WallTime now);
bool unban(Connection& db, PlayerId player);
bool mute(Connection& db, PlayerId player, WallTime until);
bool unmute(Connection& db, PlayerId player, WallTime now);

}  // namespace sebaris::server::accounts::sql
