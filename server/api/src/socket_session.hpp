// One WebSocket, from its messages to their answers.
#pragma once

#include "backend.hpp"

namespace sebaris::api {

std::shared_ptr<net::SocketListener> make_socket_session(Backend& backend);

}  // namespace sebaris::api
