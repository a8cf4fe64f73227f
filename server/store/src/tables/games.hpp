// Games in SQL: their logs, their cards and the lists in which they are found.
#pragma once

#include "sebaris/app/ports/game_store.hpp"

#include "database.hpp"

namespace sebaris::store {

std::unique_ptr<app::GameStore> make_game_store(Database& database);

}  // namespace sebaris::store
