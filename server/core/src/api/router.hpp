// Finds a request's route, and runs it.
#pragma once

#include "sebaris/core/registry.hpp"

namespace sebaris::server {

/// For an address. A socket's handshake counts too.
constexpr Rate request_rate{"requests", 3'000, Millis(10)};

/// Whether the path is the API's to answer, known route or not.
bool is_api_path(const Registry& registry, const std::vector<std::string>& path);

/// None unless the request's route has a limit of its own.
std::optional<std::size_t> body_limit_of(const Registry& registry, const net::Request& head);

/// Answers failures too.
Task<net::Response> route(Context& context, net::Request request);

}  // namespace sebaris::server
