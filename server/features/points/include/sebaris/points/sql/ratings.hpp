// Players' ratings in SQL.
#pragma once

#include "sebaris/core/sql/connection.hpp"
#include "sebaris/domain/match.hpp"
#include "sebaris/points/values.hpp"

namespace sebaris::server::points::sql {

/// A newcomer's, for a player who has no rated game under the rule. A house bot has its rung's.
domain::Rating read_rating(Connection& db, PlayerId player, Rule rule);
/// In the order of `Rule`.
std::vector<RuleRating> read_ratings(Connection& db, PlayerId player);

/// After each of the last `most` rated games, oldest first. A house bot's never moves, and has
/// none.
std::vector<PastRating> rating_history(Connection& db, PlayerId player, Rule rule, int most);

/// Puts all of a player's ratings on their boards.
void list_ratings(Connection& db, PlayerId player);

/// Rates one game, and gives what it changed of each rounded rating.
domain::BySeat<int> rate_game(Connection& db, const domain::Match& ended, WallTime time);

struct RatedGames {
    int games = 0;
    /// What they added to a rating in all.
    int change = 0;
};

/// Takes those games out of the rating of a player who is held. With none left it is a newcomer's.
void take_back_rating(Connection& db, PlayerId player, Rule rule, const RatedGames& undone);

}  // namespace sebaris::server::points::sql
