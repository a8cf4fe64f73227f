// A connection from its acceptance: requests answered in turn, until it closes or upgrades.
#pragma once

#include <memory>

#include "connection.hpp"

namespace sebaris::net {

/// Serves the client, or tells it that there is no room.
void serve_http(const std::shared_ptr<Site>& site, TcpSocket socket, const AddressBytes& peer);

}  // namespace sebaris::net
