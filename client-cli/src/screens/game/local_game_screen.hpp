// The board for a game on this device, against the computer or between two people.
#pragma once

#include "sebaris/protocol/lobby.hpp"

#include "client.hpp"

namespace sebaris::cli {

/// Where the computer sits when the player wishes for a colour.
Seat computer_seat(protocol::ColorWish wish);

/// The saved games that whoever is at the keyboard may resume: their own, and then the guest's.
std::vector<LocalGame> resumable_games(const Client& client);

/// Plays a new or a saved game, and any further ones that the player asks for.
Attempt<> play_local(Client& client, LocalGame local);

}  // namespace sebaris::cli
