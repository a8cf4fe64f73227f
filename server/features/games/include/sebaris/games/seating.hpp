// Seats players and unseats them: invitations, challenges, and games that the server plays.
#pragma once

#include "sebaris/accounts/command_keys.hpp"
#include "sebaris/accounts/sql/ties.hpp"
#include "sebaris/core/api/socket_session.hpp"
#include "sebaris/games/live_game.hpp"
#include "sebaris/games/sql/seats.hpp"

namespace sebaris::server::games {

struct GameRequest {
    domain::Terms terms;
    /// The asker's, or none to draw lots.
    std::optional<Color> color;
    /// Anyone with the link, the computer at a level, or the player of this name.
    std::variant<std::monostate, Level, std::string> opponent;
    std::optional<std::string> key;
    /// Who asks, for whom the player of that name may not exist.
    accounts::Viewer viewer;
};

/// The socket's network address as it is stored, which is hashed. Empty where there are no limits.
std::string address_of(const SocketSession& session);

Answer<GameId> create(Context& context, Account creator, std::string address, GameRequest request);
Answer<> join(Context& context, Account player, LiveGame& game);

/// Offers a rematch or agrees to one, as `command` says.
Answer<> ask_for_rematch(Context& context, LiveGame& game, domain::Actor actor, std::string address,
                         domain::Command command);

std::optional<Refusal> objection_to_terms(const Account& player, const domain::Terms& terms);

/// The player's request for a seat opposite `other`, within the quota of games.
sql::SeatRequest seat_for(const Context& context, PlayerId player, std::optional<PlayerId> other,
                          const domain::Terms& terms, const Refusal& if_gone);

/// Stores a new game and tells those whom it concerns.
Answer<GameId> open_game(Context& context, domain::Created created,
                         std::optional<accounts::CommandKey> key, sql::Precondition precondition,
                         domain::BySeat<std::string> addresses);

/// Ends the challenges that either has sent to the other.
Task<> end_challenges_between(Context& context, PlayerId one, PlayerId other);

/// Ends the player's challenges, sent or received, that a class's wall now stands in.
Task<> end_stranded_challenges(Context& context, PlayerId player);

/// Resigns, aborts or declines each of the player's unfinished games.
Task<> leave_games(Context& context, PlayerId player);

}  // namespace sebaris::server::games
