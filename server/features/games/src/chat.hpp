// Talk during a game.
#pragma once

#include "sebaris/core/api/socket_session.hpp"

namespace sebaris::server::games {

Answer<> say(const SocketSession& session, GameId game, std::string text,
             std::optional<std::string> key);

}  // namespace sebaris::server::games
