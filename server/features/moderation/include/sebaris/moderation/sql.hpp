// The host's decisions in SQL, and their log.
#pragma once

#include "sebaris/core/identity.hpp"
#include "sebaris/core/refusal.hpp"
#include "sebaris/core/sql/connection.hpp"
#include "sebaris/domain/policy.hpp"

namespace sebaris::server::moderation::sql {

/// A line of the log of the host's actions.
struct Action {
    WallTime at;
    std::string text;
};

/// A code with which to register, where that is by invitation.
struct Invite {
    std::string code;
    int uses_left = 1;
    WallTime expires_at;
};

struct AccountQuery {
    /// A part of the name, in any case.
    std::string containing;
    /// The last name of the page before.
    std::string after;
    bool with_guests = false;
    int limit = 0;
};

struct ListedAccount {
    Account account;
    WallTime last_seen_at;
    std::int64_t points = 0;
};

// A change and its `Action` are one transaction. One that gives false or 0 logs nothing.

bool set_registration(Connection& db, domain::Registration registration, const Action& action);
bool set_chat(Connection& db, bool allowed, const Action& action);

bool add_invite(Connection& db, const Invite& invite, const Action& action);
bool remove_invite(Connection& db, const std::string& code, const Action& action);

std::optional<Refusal> rename(Connection& db, PlayerId player, const std::string& name,
                              const Action& action);
bool reset_password(Connection& db, PlayerId player, const std::string& hash, const Action& action);
bool set_banned(Connection& db, PlayerId player, bool banned, const Action& action);
int void_results(Connection& db, PlayerId player, const std::optional<domain::ResultId>& id,
                 const Action& action);

/// Those that can still be used, the first to expire first.
std::vector<Invite> invites(Connection& db, WallTime now);
/// In the order of their names.
std::vector<ListedAccount> list_accounts(Connection& db, const AccountQuery& query);
std::optional<Account> owner_of_result(Connection& db, const domain::ResultId& id);
/// The latest, oldest first.
std::vector<Action> actions(Connection& db, int limit);

}  // namespace sebaris::server::moderation::sql
