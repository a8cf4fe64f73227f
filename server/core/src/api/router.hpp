// Finds a request's route, and runs it.
#pragma once

#include "sebaris/core/registry.hpp"

namespace sebaris::server {

/// For an address. A socket's handshake counts too.
constexpr Rate request_rate{"requests", 3'000, Millis(10)};

/// Whether the path is the API's to answer, known route or not.
bool is_api_path(const Registry& registry, const std::vector<std::string>& path);

/// Answers failures too.
Task<net::Response> route(Context& context, net::Request request);

}  // namespace sebaris::server
