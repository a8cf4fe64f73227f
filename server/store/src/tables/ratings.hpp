// Players' ratings in SQL.
#pragma once

#include "sebaris/app/ports/point_store.hpp"

#include "sql.hpp"

namespace sebaris::store {

/// A newcomer's, for a player who has no rated game under the rule.
domain::Rating read_rating(Connection& db, domain::PlayerId player, Rule rule);
/// In the order of `Rule`.
std::vector<app::RuleRating> read_ratings(Connection& db, domain::PlayerId player);

/// Puts all of a player's ratings that are not provisional on their boards.
void list_ratings(Connection& db, domain::PlayerId player);

/// Rates one game, and gives what it changed of each rounded rating.
domain::BySeat<int> rate_game(Connection& db, const domain::BySeat<domain::PlayerId>& players,
                              Rule rule, std::optional<Seat> winner, domain::WallTime time);

}  // namespace sebaris::store
