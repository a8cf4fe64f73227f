// Finds a request's route, and runs it.
#pragma once

#include <span>

#include "call.hpp"

namespace sebaris::api {

enum class Access : std::uint8_t {
    /// Open, and outside the rate of requests: behind a proxy, a monitor may share its address with
    /// the players.
    probe,
    open,
    login_if_given,
    login,
};

struct Route {
    std::string_view method;
    /// One segment may be `*`.
    std::string_view path;
    Access access;
    Reply (*handle)(Call&);
};

std::span<const Route> account_routes();
std::span<const Route> game_routes();
std::span<const Route> metrics_routes();
std::span<const Route> point_routes();
std::span<const Route> record_routes();
std::span<const Route> server_routes();

/// Whether the path is the API's to answer, known route or not.
bool is_api_path(const std::vector<std::string>& path);

/// Answers failures too.
Reply route(Backend& backend, net::Request request);

}  // namespace sebaris::api
