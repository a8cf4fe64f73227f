// The REST and WebSocket API, and the browser app beside it.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "sebaris/net/service.hpp"

namespace sebaris::app {
struct Application;
}

namespace sebaris::api {

/// A figure for `/metrics` that only the program around the API knows.
struct Gauge {
    std::string name;
    std::string help;
    std::function<double()> read;
};

struct Settings {
    std::string version;
    /// Ends with a slash.
    std::optional<std::string> public_url;
    /// The path of `public_url`.
    std::string base_path = "/";
    bool limits_rates = true;
    std::vector<Gauge> gauges;
};

/// `app` must outlive the service, and the service every task that it has started.
std::unique_ptr<net::Service> make_service(app::Application& app, Settings settings);

}  // namespace sebaris::api
