// The board for a game on a server, as a player or a spectator.
#pragma once

#include "sebaris/cli/remote/visit.hpp"

#include "client.hpp"

namespace sebaris::cli {

/// Whether a player is taken to this game of theirs unasked, since they would forfeit it.
bool cannot_wait(const protocol::GameState& game);

/// For the pages of a visit: opens each game that begins, and then goes on with the page.
Console::Watch lead_to_started_games(Client& client, Visit& visit);

/// Stays with the game, and its rematches, until the player leaves. The game goes on without them.
/// `sought` are the terms of the seek during which it began, and which it may not have come from.
/// Gives the id of a tournament, if the player's game in it has just ended.
Attempt<std::optional<std::string>> stay_at_board(Client& client, Visit& visit, std::string game,
                                                  std::optional<protocol::Terms> sought = {});

/// The same, and then on to that tournament's standings.
Attempt<> open_online_game(Client& client, Visit& visit, std::string game,
                           std::optional<protocol::Terms> sought = {});

}  // namespace sebaris::cli
