#include "router.hpp"

#include <algorithm>

#include "sebaris/domain/text.hpp"

namespace sebaris::api {
namespace {

/// What `*` matched, or an empty string if there is none, when `path` fits the pattern.
std::optional<std::string> match(std::string_view pattern, const std::vector<std::string>& path) {
    std::string argument;
    for (const std::string& segment : path) {
        if (pattern.empty()) return std::nullopt;

        pattern.remove_prefix(1);
        const std::string_view wanted = pattern.substr(0, pattern.find('/'));
        pattern.remove_prefix(wanted.size());

        if (wanted == "*" && !segment.empty()) {
            argument = segment;
        } else if (wanted != segment) {
            return std::nullopt;
        }
    }
    return pattern.empty() ? std::optional(argument) : std::nullopt;
}

std::vector<const Route*> routes_at(const std::vector<std::string>& path) {
    std::vector<const Route*> found;
    for (const auto routes : {account_routes(), game_routes(), metrics_routes(), point_routes(),
                              record_routes(), server_routes()}) {
        for (const Route& each : routes) {
            if (match(each.path, path)) found.push_back(&each);
        }
    }
    return found;
}

net::Response preflight() {
    return {.status = 204,
            .headers = {{"Access-Control-Allow-Methods", "GET, POST, PUT, DELETE"},
                        {"Access-Control-Allow-Headers", "Authorization, Content-Type, *"},
                        {"Access-Control-Max-Age", "86400"}}};
}

net::Response wrong_method(const std::vector<const Route*>& routes) {
    std::vector<std::string_view> methods;
    methods.reserve(routes.size());
    for (const Route* each : routes) {
        methods.push_back(each->method);
    }

    auto response = problem(405, "method_not_allowed", "This path takes " + listed(methods) + ".");
    response.headers.push_back({"Allow", listed(methods)});
    return response;
}

std::string bearer_token(std::string_view header) {
    constexpr std::string_view scheme = "bearer ";
    if (domain::folded(header.substr(0, scheme.size())) != scheme) return {};

    header.remove_prefix(std::min(header.find_first_not_of(' ', scheme.size()), header.size()));
    return std::string(header);
}

Reply run(const Route& route, Call call) {
    const auto header = call.request.header("Authorization");
    if (route.access == Access::login || (route.access == Access::login_if_given && header)) {
        auto identity = co_await call.app.logins.authenticate(bearer_token(header.value_or("")));
        if (!identity) co_return problem(identity.error());
        call.identity = std::move(*identity);
    }
    co_return co_await route.handle(call);
}

}  // namespace

bool is_api_path(const std::vector<std::string>& path) {
    return !path.empty() && (path.front() == "api" || !routes_at(path).empty());
}

Reply route(Backend& backend, net::Request request) {
    if (request.method == "OPTIONS") co_return preflight();

    const auto routes = routes_at(request.path);
    const auto found = std::ranges::find(routes, request.method, &Route::method);

    if (found == routes.end() || (*found)->access != Access::probe) {
        const auto wait = backend.rates.take(rate::requests, request.client.network);
        if (wait) co_return rate_limited(rate::requests, *wait);
    }
    if (routes.empty()) {
        co_return problem(404, "not_found", "No such route. See /api/v1/openapi.json.");
    }
    if (found == routes.end()) co_return wrong_method(routes);

    std::string argument = *match((*found)->path, request.path);
    Call call{backend, backend.app, std::move(request), std::move(argument)};
    try {
        co_return co_await run(**found, std::move(call));
    } catch (const std::exception& failure) {
        co_return problem(backend.refusal_for(failure));
    }
}

}  // namespace sebaris::api
