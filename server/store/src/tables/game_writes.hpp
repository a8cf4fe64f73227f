// Adding to a game's log in SQL, with all that follows from its start and its end.
#pragma once

#include "sebaris/app/ports/game_store.hpp"

#include "sql.hpp"

namespace sebaris::store {

/// Throws if the id is taken.
void insert_game(Connection& db, const app::GameWrite& write);

/// False, with nothing written, if the log is not at `write.expected`.
bool extend_game(Connection& db, const app::GameWrite& write);

}  // namespace sebaris::store
