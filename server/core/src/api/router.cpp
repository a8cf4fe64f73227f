#include "router.hpp"

#include <algorithm>

#include "sebaris/core/api/costs.hpp"
#include "sebaris/domain/text.hpp"

namespace sebaris::server {
namespace {

using Parameters = std::vector<net::Field>;

/// What the pattern's segments in braces matched, if `path` fits it.
std::optional<Parameters> match(std::string_view pattern, const std::vector<std::string>& path) {
    Parameters parameters;
    for (const std::string& segment : path) {
        if (pattern.empty()) return std::nullopt;

        pattern.remove_prefix(1);
        const std::string_view wanted = pattern.substr(0, pattern.find('/'));
        pattern.remove_prefix(wanted.size());

        if (wanted.starts_with('{') && !segment.empty()) {
            parameters.push_back({std::string(wanted.substr(1, wanted.size() - 2)), segment});
        } else if (wanted != segment) {
            return std::nullopt;
        }
    }
    if (!pattern.empty()) return std::nullopt;
    return parameters;
}

std::vector<const Route*> routes_at(const Registry& registry,
                                    const std::vector<std::string>& path) {
    std::vector<const Route*> found;
    for (const Route& each : registry.routes) {
        if (match(each.path, path)) found.push_back(&each);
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
        if (each->method == "GET") methods.emplace_back("HEAD");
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

Reply run(Context& context, const Route& route, net::Request request) {
    Call call{.context = context, .request = std::move(request)};
    call.parameters = *match(route.path, call.request.path);

    QueryReader query(call.request);
    call.protocol = query.protocol();
    if (query.failure()) co_return bad_request(*query.failure());

    const auto header = call.request.header("Authorization");
    if (route.access == Access::login || (route.access == Access::login_if_given && header)) {
        const std::string token = bearer_token(header.value_or(""));
        auto identity = co_await context.registry.authenticate(context, token);
        if (!identity) co_return identity.error();
        call.identity = std::move(*identity);
    }
    co_return co_await route.handle(call);
}

Reply read_in_turn(Context& context, const Route& route, net::Request request) {
    auto& costs = context.service<Costs>();
    const std::string address = request.client.network;

    const auto turn = co_await costs.wait_for_turn(Costs::Kind::get_request, address);
    if (const auto refusal = costs.objection_to(address)) co_return *refusal;

    auto reply = co_await run(context, route, std::move(request));
    if (reply) costs.charge(address, reply->bytes().size());
    co_return reply;
}

}  // namespace

bool is_api_path(const Registry& registry, const std::vector<std::string>& path) {
    return !path.empty() && (path.front() == "api" || !routes_at(registry, path).empty());
}

Task<net::Response> route(Context& context, net::Request request) {
    if (request.method == "OPTIONS") co_return preflight();

    const auto routes = routes_at(context.registry, request.path);
    const auto found = std::ranges::find(routes, request.method, &Route::method);

    if (found == routes.end() || (*found)->access != Access::probe) {
        const auto refusal = context.rates.take(request_rate, request.client.network);
        if (refusal) co_return problem(*refusal);
    }
    if (routes.empty()) {
        co_return problem(404, "not_found", "No such route. See /api/v1/openapi.json.");
    }
    if (found == routes.end()) co_return wrong_method(routes);

    try {
        const bool is_charged = request.method == "GET" && (*found)->access != Access::probe;
        auto running = (is_charged ? read_in_turn : run)(context, **found, std::move(request));
        auto reply = co_await running;
        if (!reply) co_return problem(reply.error());
        co_return std::move(*reply);
    } catch (const std::exception& failure) {
        co_return problem(context.refusal_for(failure));
    }
}

}  // namespace sebaris::server
