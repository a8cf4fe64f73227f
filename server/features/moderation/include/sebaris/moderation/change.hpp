// One change by a host or a moderator. The check of their role, the change and its line in the log
// are one transaction.
#pragma once

#include "sebaris/accounts/sql/action_log.hpp"
#include "sebaris/core/context.hpp"

namespace sebaris::server::moderation {

using accounts::sql::Action;
using accounts::sql::Actor;

/// The action tells what was done; none means that it was so already.
using Effect = Result<std::optional<Action>, Refusal>;
using Change = Task<Effect>;

inline Effect unchanged() {
    return std::optional<Action>();
}

/// The action's time is filled in as it is logged.
Effect did(std::string verb, std::string text, std::string subject = {}, std::string detail = {});

// A deed runs on a thread of the database, so it owns all that it uses. It refuses before it
// changes anything.
using Deed = std::function<Effect(Connection&, WallTime now)>;
using DeedToPlayer = std::function<Effect(Connection&, const Account&, WallTime now)>;

Change act(Context& context, Actor actor, Role needed, Deed deed);

/// Refuses a player whose role is as high as the actor's. The player's sockets hear of the change.
Change act_on(Context& context, Actor actor, Role needed, std::string name, DeedToPlayer deed);

/// A reason or a note, which may be empty.
std::optional<Refusal> objection_to_reason(const std::string& reason);

}  // namespace sebaris::server::moderation
