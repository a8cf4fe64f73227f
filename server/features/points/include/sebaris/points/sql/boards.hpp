// Leaderboards in SQL: who stands where, at a cost that does not grow with the players.
// Guests, house bots and banned or deleted accounts are on no board, and bots only on their own.
// Pupils are only on the boards of a set of players.
#pragma once

#include "sebaris/core/sql/connection.hpp"
#include "sebaris/points/values.hpp"

namespace sebaris::server::points::sql {

using Board = decltype(BoardQuery::board);

struct Standing {
    BoardPlace place;
    std::string name;
    std::int64_t rank = 0;
};

struct Standings {
    std::vector<Standing> page;
    bool more_follow = false;
};

/// Puts a player on a board, or moves them. Does nothing for one who may not be on it.
void take_place(Connection& db, const Board& board, const BoardPlace& place);
void leave_board(Connection& db, const Board& board, PlayerId player);
void leave_boards(Connection& db, PlayerId player);

std::optional<std::int64_t> read_rank(Connection& db, const Board& board, PlayerId player);
Standings read_standings(Connection& db, const BoardQuery& query);
/// The board as it would be with only these players. This one costs as many as they are.
Standings read_standings_among(Connection& db, const BoardQuery& query,
                               std::span<const PlayerId> players);

/// Where servers share the database, their changes of rank wait in a table of their own.
bool has_rank_changes(Connection& db);
void fold_rank_changes(Connection& db);

}  // namespace sebaris::server::points::sql
