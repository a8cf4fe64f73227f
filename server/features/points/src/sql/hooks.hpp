// How points and ratings follow what happens to games and accounts.
#pragma once

#include "sebaris/core/sql/connection.hpp"

namespace sebaris::server::points::sql {

void add_hooks(Hooks& hooks);

}  // namespace sebaris::server::points::sql
