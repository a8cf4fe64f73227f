// What becomes of clubs and classes when an account changes, in SQL.
#pragma once

#include "sebaris/core/sql/connection.hpp"

namespace sebaris::server::clubs::sql {

void add_hooks(Hooks& hooks);

}  // namespace sebaris::server::clubs::sql
