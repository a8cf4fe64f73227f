// Talk during a game.
#pragma once

#include "sebaris/core/api/socket_session.hpp"
#include "sebaris/games/chat_line.hpp"
#include "sebaris/protocol/chat.hpp"

namespace sebaris::server::games {

Answer<> say(const SocketSession& session, GameId game, std::string text,
             std::optional<std::string> key);

/// Sends what has been said at the game, as far as the socket may read it.
Answer<> send_chat_log(SocketSession& session, GameId game);

protocol::ChatLine describe(const ChatLine& line);

/// Gives chat its part in pruning, and in an account's export and deletion.
void install_chat(Registry& registry);

}  // namespace sebaris::server::games
