#include "router.hpp"

#include <algorithm>

#include "sebaris/core/api/costs.hpp"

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

Role role_for(Access access) {
    switch (access) {
        case Access::teacher: return Role::teacher;
        case Access::moderator: return Role::moderator;
        case Access::host: return Role::host;
        default: return Role::player;
    }
}

Answer<> admit(Call& call, Access access) {
    if (access <= Access::entrance) co_return Done{};

    const bool gives_token = call.request.header("Authorization").has_value();
    if (access >= Access::login || (access == Access::login_if_given && gives_token)) {
        const auto identified = co_await identify(call);
        if (!identified) co_return identified;
        if (!covers(call.identity->role(), role_for(access))) co_return refusal::lacks_role;
        if (!call.identity->account.is_guest()) co_return Done{};
    }
    co_return co_await call.context.registry.admit_request(call);
}

Reply run(Context& context, const Route& route, net::Request request) {
    Call call{.context = context, .request = std::move(request)};
    call.parameters = *match(route.path, call.request.path);

    QueryReader query(call.request);
    call.protocol = query.protocol();
    if (query.failure()) co_return bad_request(*query.failure());

    const auto admitted = co_await admit(call, route.access);
    if (!admitted) co_return admitted.error();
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

std::optional<std::size_t> body_limit_of(const Registry& registry, const net::Request& head) {
    for (const Route& each : registry.routes) {
        if (each.body_bytes && each.method == head.method && match(each.path, head.path)) {
            return each.body_bytes;
        }
    }
    return std::nullopt;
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
