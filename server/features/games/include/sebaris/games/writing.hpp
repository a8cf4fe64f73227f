// From a decision to what is written, and from what was written to who must hear of it.
#pragma once

#include "sebaris/core/context.hpp"
#include "sebaris/games/game_write.hpp"

namespace sebaris::server::games {

/// The write that adds `events` to `before`, which is an empty match for a new game. If they
/// spoil the game, that is the doing of `blamed`, or else of the player who was to act.
GameWrite write_of(Context& context, const GameId& game, const domain::Match& before,
                   domain::Events events, std::optional<Seat> blamed = std::nullopt);

GameWrite write_of_new(Context& context, const GameId& game, domain::Created created);

/// Tells the players and the lobby of a game that has been created, has begun or has ended.
void announce(Bus& bus, const GameWrite& write);

using NewGames = std::vector<const GameWrite*>;
/// Stores some new games with `sql::insert_game`, among other things, and gives those that it did.
using Opener = std::function<NewGames(Connection&)>;

/// Runs the opener as one transaction, and announces the games that it took from `candidates`.
Task<> open_games(Context& context, NewGames candidates, Opener opener);

}  // namespace sebaris::server::games
