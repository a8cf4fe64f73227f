// The parts of a game, from a row of any query.
#pragma once

#include "sebaris/core/sql/connection.hpp"
#include "sebaris/games/card.hpp"

namespace sebaris::server::games::sql {

/// From an event's body.
domain::Event event_in(Row& row);
/// From a player's id, name, marks as a bot and as a pupil, and date, a rating, whether it is
/// provisional, and its change.
SeatCard seat_card_in(Row& row);

}  // namespace sebaris::server::games::sql
