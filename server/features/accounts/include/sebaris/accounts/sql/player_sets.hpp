// One question about each of a set of players, such as a club's members.
#pragma once

#include "sebaris/core/sql/connection.hpp"

namespace sebaris::server::accounts::sql {

/// A statement that ends with the name of a column of players, and has its own parameters from $2.
struct SqlForPlayers {
    // NOLINTNEXTLINE(*-explicit-*): a literal is a statement.
    consteval SqlForPlayers(const char* head)
        : for_one(head, "= $1"), for_all(head, "= ANY ($1::bigint[])") {}

    Sql for_one;
    Sql for_all;
};

/// Visits the rows of all the players, in no order. PostgreSQL is asked once, and SQLite, which has
/// no arrays and no round trip, for each player.
void for_players(Connection& db, SqlForPlayers sql, std::span<const PlayerId> players,
                 const Connection::EachRow& visit, const auto&... arguments) {
    if (!db.has_other_writers()) {
        for (const PlayerId player : players) {
            db.query(sql.for_one, player, arguments...).each(visit);
        }
        return;
    }

    Array all;
    for (const PlayerId player : players) {
        all.add(player);
    }
    db.query(sql.for_all, &all, arguments...).each(visit);
}

}  // namespace sebaris::server::accounts::sql
