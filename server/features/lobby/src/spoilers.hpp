// Keeps those who spoil games from the lobby out of it for a while, in SQL.
//
// A game is spoilt if it is given up before it gets under way. That counts against the player who
// is to blame, and against their address if the opponent had another, since a guest is free to
// make. An address that is over its limit is confined: its players still meet each other.
#pragma once

#include <set>

#include "sebaris/core/refusal.hpp"
#include "sebaris/core/sql/connection.hpp"
#include "sebaris/games/events.hpp"

namespace sebaris::server::lobby::sql {

/// Why the player may take no more games from the lobby for now.
std::optional<Refusal> objection_to_player(Connection& db, PlayerId player, int most_unstarted,
                                           Instant now);

/// Why players at the address may not meet those at others for now.
std::optional<Refusal> objection_to_address(Connection& db, const std::string& address,
                                            Instant now);

/// Of the addresses that have a seek open.
std::set<std::string> confined_addresses(Connection& db, Instant now);

/// A hook. A game that was played makes up for one that was spoilt.
void count_if_spoilt(Connection& db, const games::GameEnded& ended);

}  // namespace sebaris::server::lobby::sql
