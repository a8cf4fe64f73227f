// The log of what hosts, moderators and teachers have done, in SQL.
#pragma once

#include "sebaris/accounts/sql/roles.hpp"

namespace sebaris::server::accounts::sql {

/// It holds no secret, and no pupil's real name.
struct Action {
    WallTime at;
    /// In English, without the actor: "banned ana (#1)".
    std::string text;

    // For a page to word in its own language.
    std::string verb;
    std::string subject;
    std::string detail;
};

/// Its `text` begins with the actor, if it has one.
struct LoggedAction : Action {
    std::int64_t number = 0;
    /// Their name at the time. None for `sebaris-server admin`.
    std::optional<std::string> actor;
};

/// "ana (#1)". Names change and are used again, so the log gives the id too.
std::string named(const Account& account);

/// In the transaction that makes the change.
void log_action(Connection& db, const Actor& actor, const Action& action);

/// Those with a number below `before`, latest first.
std::vector<LoggedAction> actions(Connection& db, std::int64_t before, int limit);

}  // namespace sebaris::server::accounts::sql
