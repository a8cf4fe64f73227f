// Games to read rather than to play.
#pragma once

#include "sebaris/accounts/sql/ties.hpp"
#include "sebaris/core/context.hpp"
#include "sebaris/games/live_game.hpp"

namespace sebaris::server::games {

/// Refuses a game that is null or that the viewer may not see, both alike, and one that a client of
/// this version could not read. For a game's own players it does not go to the store.
Task<std::optional<Refusal>> objection_to_reading(Context& context, const LiveGame* game,
                                                  int protocol, accounts::Viewer viewer);

Answer<GameSnapshot> read_game(Context& context, GameId id, int protocol, accounts::Viewer viewer);

/// Leaves out a damaged game rather than failing the list, and any that `read_game` refuses.
Task<std::vector<GameSnapshot>> read_games(Context& context, std::vector<GameId> ids, int protocol,
                                           accounts::Viewer viewer);
/// The same, for games from a list that has only what its reader may see.
Task<std::vector<GameSnapshot>> read_listed_games(Context& context, std::vector<GameId> ids,
                                                  int protocol);

}  // namespace sebaris::server::games
