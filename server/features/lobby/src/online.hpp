// The list of the players who are online.
#pragma once

#include "sebaris/core/api/call.hpp"

namespace sebaris::server::lobby {

Reply get_online_players(Call& call);

}  // namespace sebaris::server::lobby
