// How tournaments follow their games, and what becomes of their players and clubs.
#pragma once

#include "sebaris/core/sql/connection.hpp"

namespace sebaris::server::tournaments::sql {

void add_hooks(Hooks& hooks);

}  // namespace sebaris::server::tournaments::sql
