// Storing pairings together with their games, in SQL.
#pragma once

#include "sebaris/core/sql/connection.hpp"
#include "sebaris/games/writing.hpp"

#include "snapshot.hpp"

namespace sebaris::server::tournaments::sql {

struct Board {
    explicit Board(Pairing given) : pairing(std::move(given)) {}

    Pairing pairing;
    /// The game to begin, if its players turn out to be there and free.
    std::optional<games::GameWrite> game;
};
using Boards = std::vector<Board>;

/// What pairings were worked out from. They are stored only if it still holds, so of two servers
/// that pair the same round, one writes nothing.
struct Basis {
    std::string tournament;
    int round = 0;
    /// Of the latest pairing.
    int board = 0;
    /// Grows with a corrected result, a bye or a removal.
    int log_length = 0;
};
Basis basis_of(const Snapshot& snapshot);

/// Each of these three is one transaction, and gives the games that it began.
using Seating = games::NewGames (*)(Connection&, const Basis&, const Boards&, Now);
games::NewGames add_round(Connection& db, const Basis& basis, const Boards& boards, Now now);
games::NewGames add_arena_games(Connection& db, const Basis& basis, const Boards& boards, Now now);
/// For pairings from `waiting_pairings`.
games::NewGames begin_games(Connection& db, const Basis& basis, const Boards& boards, Now now);

/// Those that have no game yet, and whose turn has come.
std::vector<Pairing> waiting_pairings(Connection& db, const Tournament& tournament, Instant now);

/// Those of an arena who are rested, in no timed game, and online with a client that can play in
/// it. The longest waiting comes first.
std::vector<int> free_entrants(Connection& db, const Tournament& tournament, Instant now);

void end_at_impasse(Connection& db, const Basis& basis, EndReason reason, Now now);
void end_arena(Connection& db, const std::string& id, Now now);

}  // namespace sebaris::server::tournaments::sql
