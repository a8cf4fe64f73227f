// Adding to a game's log in SQL, with all that follows from its start and its end.
#pragma once

#include "sebaris/core/sql/connection.hpp"
#include "sebaris/games/game_write.hpp"

namespace sebaris::server::games::sql {

/// Throws if the id is taken.
void insert_game(Connection& db, const GameWrite& write);

/// False, with nothing written, if the log is not at `write.expected`.
bool extend_game(Connection& db, const GameWrite& write);

}  // namespace sebaris::server::games::sql
