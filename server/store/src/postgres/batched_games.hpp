// Games on PostgreSQL, where a statement costs far more than a row: many moves are written by one,
// and many logs read by one.
#pragma once

#include "sebaris/store/opening.hpp"

#include "postgres/shared_time.hpp"

namespace sebaris::store {

std::unique_ptr<app::GameStore> make_batched_games(Database& database, const SharedTime& time,
                                                   const Post& post);

}  // namespace sebaris::store
