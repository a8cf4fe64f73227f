// Keeps what a person offered earlier from putting them in a second game unasked, in SQL. A bot
// plays many games at once, so none of this applies to one.
#pragma once

#include "sebaris/core/refusal.hpp"
#include "sebaris/core/sql/connection.hpp"

namespace sebaris::server::games::sql {

/// For a player who is held, and whose timed game begins. Their timed challenges can no longer be
/// joined, and fall due for the referee to end. Their timed invitations wait until they are free.
void supersede_offers(Connection& db, PlayerId player);

/// The challenger, if the game is a challenge that has been superseded and has yet to be ended.
std::optional<PlayerId> superseded_challenger(Connection& db, const GameId& game);

/// Why the game that waits cannot be joined now. To rely on the answer, hold its maker.
std::optional<Refusal> objection_to_joining(Connection& db, const GameId& game, PlayerId maker);

/// Whether the player's latest game, slow ones aside, is in play, so that they no longer wait for
/// a rematch.
bool has_moved_on(Connection& db, PlayerId player);

}  // namespace sebaris::server::games::sql
