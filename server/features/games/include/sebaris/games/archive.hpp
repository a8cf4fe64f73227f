// Games to read rather than to play.
#pragma once

#include "sebaris/core/context.hpp"
#include "sebaris/games/audience.hpp"

namespace sebaris::server::games {

/// Refuses one that a client of this version could not read.
Answer<GameSnapshot> read_game(Context& context, GameId id, int protocol);

/// Leaves out a damaged game rather than failing the list, and any that `read_game` refuses.
Task<std::vector<GameSnapshot>> read_games(Context& context, std::vector<GameId> ids, int protocol);

}  // namespace sebaris::server::games
