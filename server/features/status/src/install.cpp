#include "sebaris/status/install.hpp"

#include "sebaris/accounts/sql/admission.hpp"
#include "sebaris/ai/computer.hpp"
#include "sebaris/core/upkeep.hpp"
#include "sebaris/protocol/descriptions.hpp"
#include "sebaris/protocol/server.hpp"

#include "metrics.hpp"

namespace sebaris::server::status {
namespace {

std::optional<std::string> unless_empty(const std::string& text) {
    return text.empty() ? std::nullopt : std::optional(text);
}

Reply get_info(Call& call) {
    const auto editions = ai::editions();
    const Settings& settings = call.context.settings;
    const domain::Policy policy = co_await call.context.database.read(accounts::sql::read_policy);

    const protocol::Info info{
        .version = settings.version,
        .edition = ai::current_edition,
        .editions = {editions.begin(), editions.end()},
        .public_url = settings.public_url,
        .registration = std::string(name_of(policy.registration_in_force())),
        .chat = policy.chat,
        .house_bots = settings.house_bots && policy.house_bots,
        .progress = true,
        .name = unless_empty(policy.name),
        .announcement = unless_empty(policy.announcement),
        .guests = policy.admits_guests(),
        .members_only = policy.members_only,
        .clubs = true,
        .tournaments = true,
        .tournaments_by = from_name<protocol::TournamentMaker>(name_of(policy.tournaments_by))};
    co_return answer(info);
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
    if (call.context.service<Heartbeat>().is_steady()) co_return answer(protocol::Health{"ok"});
    co_return problem(503, "busy", "The server cannot write to its database.");
}

Outcome on_ping(SocketSession& /*session*/, const protocol::command::Ping& /*ping*/) {
    co_return protocol::event::Ok{};
}

}  // namespace

void install(Registry& registry) {
    using enum Access;

    registry.route("GET", "/api/v1/info", entrance, get_info);
    registry.route("GET", "/api/v1/openapi.json", entrance, get_openapi);
    registry.route("GET", "/api/v1/asyncapi.json", entrance, get_asyncapi);
    registry.route("GET", "/api/v1/ws", entrance, get_socket);
    registry.route("GET", "/healthz", probe, get_health);
    registry.route("GET", "/readyz", probe, get_readiness);
    registry.route("GET", "/metrics", entrance, get_metrics);
    registry.command(entrance, on_ping);
}

}  // namespace sebaris::server::status
