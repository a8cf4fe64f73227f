// A connection after its upgrade: messages in, one at a time, and messages out.
#pragma once

#include <memory>
#include <string_view>

#include "connection.hpp"

namespace sebaris::net {

/// Answers a handshake that has been checked, whose `Sec-WebSocket-Key` was `key`.
void serve_websocket(std::shared_ptr<Site> site, TcpSocket socket, Client client,
                     std::string_view key, std::shared_ptr<SocketListener> listener);

}  // namespace sebaris::net
