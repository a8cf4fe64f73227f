// Who may see a game that has a pupil in it, in SQL.
#pragma once

#include <set>

#include "sebaris/accounts/sql/ties.hpp"

namespace sebaris::server::games::sql {

/// Of those who are seated at the game or challenged to it.
std::vector<accounts::Ties> ties_at(Connection& db, const GameId& game);

/// False too if there is no such game.
bool is_game_seen_by(Connection& db, const GameId& game, const accounts::Viewer& viewer);

std::set<accounts::Viewer> those_who_see(Connection& db, const GameId& game,
                                         const std::set<accounts::Viewer>& viewers);

/// The challenges from and to the player that wait, and whose two players may no longer meet.
std::vector<GameId> stranded_challenges(Connection& db, PlayerId player);

}  // namespace sebaris::server::games::sql
