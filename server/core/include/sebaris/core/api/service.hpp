// The REST and WebSocket API, and the browser app beside it.
#pragma once

#include <memory>

#include "sebaris/net/service.hpp"

namespace sebaris::server {

class Context;

/// `context` must outlive the service, and the service every task that it has started.
std::unique_ptr<net::Service> make_service(Context& context);

}  // namespace sebaris::server
