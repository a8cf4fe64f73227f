// The host's settings, and codes to register with.
#pragma once

#include "sebaris/moderation/change.hpp"
#include "sebaris/moderation/sql.hpp"
#include "sebaris/protocol/admin.hpp"

namespace sebaris::server::moderation {

using sql::Invite;

/// Each setting that changes gets a line in the log, and the effect is the last of them.
Change change_settings(Context& context, Actor actor, protocol::SettingsChange change);

Invite new_invite(Context& context, int uses, std::chrono::days life);
Change add_invite(Context& context, Actor actor, Invite invite);
Change revoke_invite(Context& context, Actor actor, std::string code);

}  // namespace sebaris::server::moderation
