// The REST and WebSocket API, and the browser app beside it.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "sebaris/net/service.hpp"

namespace sebaris::app {
struct Application;
}

namespace sebaris::api {

struct Settings {
    std::string version;
    /// Ends with a slash.
    std::optional<std::string> public_url;
    /// The path of `public_url`.
    std::string base_path = "/";
    bool limits_rates = true;
};

/// `app` must outlive the service, and the service every task that it has started.
std::unique_ptr<net::Service> make_service(app::Application& app, Settings settings);

}  // namespace sebaris::api
