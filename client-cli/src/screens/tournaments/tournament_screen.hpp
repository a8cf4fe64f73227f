// A tournament's live standings, from which a player joins, pauses, withdraws and is led to games.
#pragma once

#include "sebaris/cli/remote/visit.hpp"

#include "client.hpp"

namespace sebaris::cli {

Attempt<> follow_tournament(Client& client, Visit& visit, const std::string& id);

/// Enters the player, or brings them back, and says so.
Attempt<> enter_tournament(Console& console, const Api& api, const std::string& id);
/// Asks a person first. Their results stay.
Attempt<> withdraw_from_tournament(Console& console, const Api& api, const std::string& id);

}  // namespace sebaris::cli
