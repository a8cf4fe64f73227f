// What hosts and moderators read and set, in SQL.
#pragma once

#include "sebaris/core/identity.hpp"
#include "sebaris/core/sql/connection.hpp"
#include "sebaris/domain/policy.hpp"

namespace sebaris::server::moderation::sql {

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
    std::optional<Role> role;
    int limit = 0;
};

struct ListedAccount {
    Account account;
    WallTime last_seen_at;
    std::int64_t points = 0;
};

/// Nobody else changes it until the transaction ends.
domain::Policy hold_policy(Connection& db);
void write_policy(Connection& db, const domain::Policy& policy);

void add_invite(Connection& db, const Invite& invite);
bool remove_invite(Connection& db, const std::string& code);
/// Those that can still be used, the first to expire first.
std::vector<Invite> invites(Connection& db, WallTime now);

/// In the order of their names.
std::vector<ListedAccount> list_accounts(Connection& db, const AccountQuery& query);
std::optional<ListedAccount> find_listed_account(Connection& db, const std::string& name);

std::optional<Account> owner_of_result(Connection& db, const domain::ResultId& id);

}  // namespace sebaris::server::moderation::sql
