// What the server says about itself.
#include "router.hpp"
#include "sebaris/protocol/descriptions.hpp"

namespace sebaris::api {

namespace {

Reply get_info(Call& call) {
    const app::Editions editions = app::editions();
    const domain::Policy policy = co_await call.app.admin.policy();
    co_return answer(protocol::Info{.version = call.backend.settings.version,
                                    .edition = editions.current,
                                    .editions = editions.replayable,
                                    .public_url = call.backend.settings.public_url,
                                    .registration = std::string(name_of(policy.registration)),
                                    .chat = policy.chat});
}

Reply get_openapi(Call& /*call*/) {
    co_return json(200, net::StaticBytes{protocol::openapi_json()});
}

Reply get_asyncapi(Call& /*call*/) {
    co_return json(200, net::StaticBytes{protocol::asyncapi_json()});
}

Reply get_socket(Call& /*call*/) {
    co_return bad_request("This path takes a WebSocket handshake. A proxy must pass Upgrade on.");
}

Reply get_health(Call& /*call*/) {
    co_return answer(protocol::Health{"ok"});
}

Reply get_readiness(Call& call) {
    if (call.app.referee.is_keeping_time()) co_return answer(protocol::Health{"ok"});
    co_return problem(503, "busy", "The server cannot write to its database.");
}

}  // namespace

std::span<const Route> server_routes() {
    static constexpr auto routes = std::to_array<Route>({
        {"GET", "/api/v1/info", Access::open, get_info},
        {"GET", "/api/v1/openapi.json", Access::open, get_openapi},
        {"GET", "/api/v1/asyncapi.json", Access::open, get_asyncapi},
        {"GET", "/api/v1/ws", Access::open, get_socket},
        {"GET", "/healthz", Access::probe, get_health},
        {"GET", "/readyz", Access::probe, get_readiness},
    });
    return routes;
}

}  // namespace sebaris::api
