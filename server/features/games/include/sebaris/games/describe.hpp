// Games as the API shows them, and terms as it takes them.
#pragma once

#include "sebaris/games/audience.hpp"
#include "sebaris/protocol/games.hpp"
#include "sebaris/protocol/lobby.hpp"

namespace sebaris::server::games {

domain::Terms terms_of(const protocol::AskedTerms& asked);

protocol::Terms describe(const domain::Terms& terms);
protocol::Award describe(const domain::Verdict& verdict);
protocol::GameState describe(const GameView& game);
std::vector<protocol::GameState> describe(const std::vector<GameSnapshot>& games,
                                          const domain::Moment& moment);
protocol::LobbyGame describe_in_lobby(const GameSnapshot& game);

/// The text of `moved`, of `ended`, or else of the whole `state`.
std::string encode(const GameView& game, const domain::Event& event);
protocol::event::Clock describe_clock(const GameView& game);
protocol::event::Challenge describe_challenge(const GameView& game);

}  // namespace sebaris::server::games
