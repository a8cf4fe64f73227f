// The lists in which games are found, in SQL.
#pragma once

#include "sebaris/accounts/sql/ties.hpp"
#include "sebaris/core/sql/connection.hpp"

namespace sebaris::server::games::sql {

struct UnfinishedGames {
    /// Those in which the player has a seat, oldest first.
    std::vector<GameId> seated;
    /// The challenges that wait for the player.
    std::vector<GameId> invited;
};

UnfinishedGames unfinished_games(Connection& db, PlayerId player);

/// The challenges from `challenger` that wait for `invited`.
std::vector<GameId> challenges_from(Connection& db, PlayerId challenger, PlayerId invited);

struct GameList {
    std::vector<GameId> games;
    /// The `before` of the next page, if more follow.
    std::optional<std::int64_t> next;
};

/// How a game ended for one of its players.
enum class Fate : std::uint8_t { win, loss, draw };
Names names_of(Fate);

/// A game must match all that is given.
struct GameFilter {
    std::optional<Rule> rule;
    std::optional<bool> rated;
    std::optional<bool> unfinished;
    std::optional<Fate> fate;
    std::optional<PlayerId> opponent;
    /// One who sees the player, but perhaps not each opponent.
    std::optional<accounts::Viewer> seen_by;
};

/// The player's games that began, the latest to begin first.
GameList games_of(Connection& db, PlayerId player, const GameFilter& filter,
                  std::optional<std::int64_t> before, int limit);

struct Score {
    int wins = 0;
    int losses = 0;
    int draws = 0;
};

/// Against one other player, or with none against everybody.
Score score_of(Connection& db, PlayerId player, std::optional<PlayerId> other);

/// Games in play between two people, neither a pupil, the latest to begin first.
std::vector<GameId> games_in_play(Connection& db, int limit);
/// The same for the circle's pupils, against others in it or a house bot.
std::vector<GameId> games_in_circle(Connection& db, accounts::CircleId circle, int limit);
std::int64_t count_games_in_play(Connection& db);

/// The games in play of any of these players, against the computer too, the latest to begin first.
std::vector<GameId> games_in_play_of(Connection& db, const std::vector<PlayerId>& players,
                                     int limit);

struct GamesOfDay {
    /// Midnight, UTC.
    WallTime day;
    std::int64_t games = 0;
};

/// How many games were won or drawn on each day since then, in order. A day with none is left out.
std::vector<GamesOfDay> games_by_day(Connection& db, WallTime since);

/// The games whose deadline has come, the longest overdue first, and then the challenges that have
/// been superseded. Up to `limit` of each.
std::vector<GameId> due_games(Connection& db, Instant now, int limit);

}  // namespace sebaris::server::games::sql
