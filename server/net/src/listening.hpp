// From an address as a host writes it to a listening socket.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "sebaris/net/server.hpp"

#include "asio.hpp"

namespace sebaris::net {

std::optional<ListenError> listen_at(Acceptor& acceptor, std::string_view address);

std::string to_string(const Tcp::endpoint& endpoint);

}  // namespace sebaris::net
