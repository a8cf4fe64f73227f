// Seats players and unseats them: invitations, challenges and games against the computer.
#pragma once

#include "sebaris/accounts/command_keys.hpp"
#include "sebaris/games/live_game.hpp"
#include "sebaris/games/sql/logs.hpp"

namespace sebaris::server::games {

struct GameRequest {
    domain::Terms terms;
    /// The asker's, or none to draw lots.
    std::optional<Color> color;
    /// Anyone with the link, the computer at a level, or the player of this name.
    std::variant<std::monostate, Level, std::string> opponent;
    std::optional<std::string> key;
};

Answer<GameId> create(Context& context, Account creator, GameRequest request);
Answer<> join(Context& context, Account player, LiveGame& game);

/// Why the player may not begin another game on these terms, if they may not.
Task<std::optional<Refusal>> objection_to_game(Context& context, Account player,
                                               domain::Terms terms);

/// Why the player may not ask for, or agree to, a rematch of this game, if they may not.
Task<std::optional<Refusal>> objection_to_rematch(Context& context, Account player,
                                                  const LiveGame& game);

/// Stores a new game and tells those whom it concerns. None if the precondition fails.
Task<std::optional<GameId>> open_game(Context& context, domain::Created created,
                                      std::optional<accounts::CommandKey> key,
                                      sql::Precondition precondition);

/// Resigns, aborts or declines each of the player's unfinished games.
Task<> leave_games(Context& context, PlayerId player);

}  // namespace sebaris::server::games
