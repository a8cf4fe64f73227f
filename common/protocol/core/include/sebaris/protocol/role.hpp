// What an account may do beyond playing.
#pragma once

#include "sebaris/protocol/json/fields.hpp"

namespace sebaris::protocol {

/// From the lowest to the highest.
SEBARIS_ENUM(Role, player, teacher, moderator, host)

/// Who may make tournaments. `staff` are teachers, moderators and hosts.
SEBARIS_ENUM(TournamentMaker, anyone, staff, host)

}  // namespace sebaris::protocol
