// A socket's login, from its hello until its token ends.
#pragma once

#include "sebaris/core/api/socket_session.hpp"

namespace sebaris::server::accounts {

/// With no token, a socket that is nobody yet becomes a new guest.
Outcome hello(SocketSession& session, const protocol::command::Hello& command);

}  // namespace sebaris::server::accounts
