// The use cases' values as the API shows them.
#pragma once

#include "sebaris/app/archive.hpp"
#include "sebaris/protocol/events.hpp"
#include "sebaris/protocol/rest.hpp"

namespace sebaris::api {

/// RFC 3339, in UTC.
std::string describe(domain::WallTime time);

protocol::GameState describe(const app::GameView& game);
std::vector<protocol::GameState> describe(const std::vector<app::GameSnapshot>& games,
                                          const domain::Moment& moment);
/// `moved`, `ended`, or else the whole `state`.
protocol::Event describe(const app::GameView& game, const domain::Event& event);
protocol::event::Clock describe_clock(const app::GameView& game);
protocol::event::Challenge describe_challenge(const app::GameView& game);
protocol::Lobby describe(const app::LobbySnapshot& lobby);

protocol::Award describe(const app::Verdict& verdict);
protocol::Profile describe(const app::Profile& profile);
protocol::LeaderboardEntry describe(const app::BoardEntry& entry);
std::vector<protocol::Token> describe(const std::vector<app::TokenRecord>& tokens);
protocol::Export describe(const app::PersonalData& data, const domain::Moment& moment);

}  // namespace sebaris::api
