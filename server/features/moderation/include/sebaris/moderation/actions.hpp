// What hosts and moderators can do to players and their names. It takes effect at once.
#pragma once

#include "sebaris/accounts/tickets.hpp"
#include "sebaris/moderation/change.hpp"

namespace sebaris::server::moderation {

// For moderators

/// The player also loses or leaves every unfinished game.
Change ban(Context& context, Actor actor, std::string name, std::string reason);
Change unban(Context& context, Actor actor, std::string name);
Change mute(Context& context, Actor actor, std::string name, std::chrono::minutes length,
            std::string reason);
Change unmute(Context& context, Actor actor, std::string name);

enum class OldName : bool { freed, reserved };
Change rename(Context& context, Actor actor, std::string name, std::string new_name,
              OldName old_name);
Change reserve_name(Context& context, Actor actor, std::string name);
Change release_name(Context& context, Actor actor, std::string name);

Change void_result(Context& context, Actor actor, domain::ResultId id);
Change void_points(Context& context, Actor actor, std::string name);
Change undo_ratings(Context& context, Actor actor, std::string name);

// For hosts

/// A host may also step down.
Change set_role(Context& context, Actor actor, std::string name, Role role);

std::string new_password(Context& context);
Change reset_password(Context& context, Actor actor, std::string name, std::string password);
Change issue_reset_link(Context& context, Actor actor, std::string name,
                        accounts::sql::Ticket link);

Answer<> delete_account(Context& context, Actor actor, std::string name);

}  // namespace sebaris::server::moderation
