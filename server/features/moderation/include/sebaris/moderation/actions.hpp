// What a server's host can do. Each change is logged in the store, and takes effect at once.
#pragma once

#include "sebaris/core/context.hpp"
#include "sebaris/moderation/sql.hpp"

namespace sebaris::server::moderation {

using sql::Action;
using sql::Invite;

/// The action tells what was done; none means that it was so already.
using Change = Answer<std::optional<Action>>;

constexpr Refusal bad_reason{422, "invalid_label",
                             "A reason is one line of at most 300 characters."};

Change rename(Context& context, std::string name, std::string new_name);
Change reset_password(Context& context, std::string name, std::string password);
/// The player also loses or leaves every unfinished game.
Change ban(Context& context, std::string name, std::string reason);
Change unban(Context& context, std::string name);

Change void_result(Context& context, domain::ResultId id);
Change void_points(Context& context, std::string name);

Change set_registration(Context& context, domain::Registration registration);
Change set_chat(Context& context, bool allowed);

Invite new_invite(Context& context, int uses, std::chrono::days life);
Change add_invite(Context& context, Invite invite);
Change revoke_invite(Context& context, std::string code);

}  // namespace sebaris::server::moderation
