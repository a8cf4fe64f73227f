// Leaderboards in SQL: who stands where, at a cost that does not grow with the players.
#pragma once

#include "sebaris/app/ports/point_store.hpp"

#include "sql.hpp"

namespace sebaris::store {

using Board = decltype(app::BoardQuery::board);

struct Standing {
    app::BoardPlace place;
    std::string name;
    std::int64_t rank = 0;
};

struct Standings {
    std::vector<Standing> page;
    bool more_follow = false;
};

/// Puts a player on a board, or moves them. Does nothing for one who may be on no board.
void take_place(Connection& db, const Board& board, const app::BoardPlace& place);
void leave_board(Connection& db, const Board& board, domain::PlayerId player);
void leave_boards(Connection& db, domain::PlayerId player);

std::optional<std::int64_t> read_rank(Connection& db, const Board& board, domain::PlayerId player);
Standings read_standings(Connection& db, const app::BoardQuery& query);

}  // namespace sebaris::store
