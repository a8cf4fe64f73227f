// What players have achieved, put together from the ledger, the ratings and the boards.
#pragma once

#include "sebaris/core/sql/connection.hpp"
#include "sebaris/points/values.hpp"

namespace sebaris::server::points::sql {

Achievements achievements_of(Connection& db, PlayerId player);

/// Has no entries around a player who is not on the board.
BoardPage board_page(Connection& db, const BoardQuery& query);

/// The board as it would be with only these players on it, pupils included. `from` works as above.
BoardPage board_page_among(Connection& db, const BoardQuery& query,
                           const std::vector<PlayerId>& players);

}  // namespace sebaris::server::points::sql
