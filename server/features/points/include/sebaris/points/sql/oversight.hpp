// What a host needs against cheating, in SQL: who earns fastest, and undoing rated games.
#pragma once

#include "sebaris/core/sql/connection.hpp"

namespace sebaris::server::points::sql {

/// A player's wins that still count, since some time.
struct Earner {
    PlayerId player{};
    std::string name;
    std::int64_t wins = 0;
    std::int64_t points = 0;
    /// The most points that arrived within 60 seconds.
    std::int64_t best_minute = 0;
    WallTime last_win_at;
};

/// By their best minute, the fastest first. Guests, bots and pupils are among them.
std::vector<Earner> fastest_earners(Connection& db, WallTime since, int limit);

/// Wins whose replay differed from what was sent.
std::int64_t count_false_wins(Connection& db, WallTime since);

struct UndoneGames {
    int games = 0;
    /// Those whose ratings were put right. The house bots' never moved.
    std::vector<PlayerId> opponents;
};

/// Takes back what the player's finished rated games did to ratings. The player is a newcomer
/// again, and each opponent gets back what they lost or loses what they won. The games stay, with
/// no change of rating. It holds all those players, so call it before holding any other.
UndoneGames undo_rated_games(Connection& db, PlayerId player);

}  // namespace sebaris::server::points::sql
