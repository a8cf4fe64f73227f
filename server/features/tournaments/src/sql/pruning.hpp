// Ending the tournaments that have been abandoned, and deleting those that never began, in SQL.
#pragma once

#include "sebaris/core/sql/pruning.hpp"

namespace sebaris::server::tournaments::sql {

void prune(Connection& db, Pruning& pruning);

}  // namespace sebaris::server::tournaments::sql
