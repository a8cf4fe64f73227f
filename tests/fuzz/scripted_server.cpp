#include "scripted_server.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "sebaris/accounts/quotas.hpp"
#include "sebaris/games/quotas.hpp"
#include "sebaris/lobby/seeks.hpp"
#include "sebaris/points/results.hpp"
#include "sebaris/protocol/chat.hpp"
#include "sebaris/protocol/lobby.hpp"
#include "sebaris/protocol/server.hpp"
#include "sebaris/protocol/tournaments.hpp"

#include "fuzzer.hpp"

namespace sebaris::fuzz {
namespace {

using namespace std::chrono_literals;

/// Small, so that a short script meets them.
server::Limits limits() {
    using namespace server;

    Limits limits;
    for (const Quota& each : {quota::unfinished_games, quota::watched_games}) {
        limits.quotas[each.name] = 3;
    }
    for (const Quota& each :
         {lobby::open_seeks, points::pending_results, quota::personal_tokens, quota::blocks}) {
        limits.quotas[each.name] = 2;
    }

    domain::Waits& waits = limits.waits;
    waits.invitation = waits.challenge = waits.first_move = waits.first_move_without_clock = 3s;
    waits.arrival = 3s;
    waits.move_without_clock = waits.rematch = 3s;
    waits.claim = 1s;
    return limits;
}

void check_response(const net::Response& response) {
    const std::string_view body = response.bytes();
    const auto is_plain = [](char c) { return c >= ' ' && c <= '~'; };

    std::string type;
    for (const auto& [name, value] : response.headers) {
        require(std::ranges::all_of(name + value, is_plain), "a header is plain text", value);
        if (name == "Content-Type") type = value;
    }

    require(response.status >= 200 && (response.status < 500 || response.status == 503),
            "no request makes the server fail", body);
    require(response.status != 204 || body.empty(), "204 has no body", body);
    require(body.empty() || !type.empty(), "a body has a type", body);

    // The descriptions are long, and never change.
    if (type.ends_with("json") && std::holds_alternative<std::string>(response.body)) {
        require(nlohmann::json::accept(body), "JSON is well formed, and in UTF-8", body);
    }
    if (response.status >= 400 && type.ends_with("json")) {
        const auto problem = protocol::from_json<protocol::Problem>(body);
        require(problem && problem->status == response.status && !problem->code.empty(),
                "an error is a problem with a code", body);
    }
}

/// Gives whether it answers a command.
bool check_event(const std::string& text) {
    using namespace protocol::event;
    using Any = std::variant<Ok, Error, LoggedOut, State, Moved, Ended, Started, Clock, Presence,
                             Chat, Challenge, ChallengeEnded, Lobby, TournamentChanged>;

    const auto envelope = protocol::EventEnvelope::open(text);
    require(envelope.has_value(), "a client can read every event", text);
    const auto event = envelope->one_of<Any>();
    require(event && *event, "a client can read every event", text);

    const auto* error = std::get_if<Error>(&**event);
    require(error == nullptr || error->code != "internal", "no command makes the server fail");
    return error != nullptr || std::holds_alternative<Ok>(**event);
}

}  // namespace

ScriptedServer::ScriptedServer() : server_(limits()) {}

std::string ScriptedServer::ask(net::Request request) {
    const net::Response response = server_.ask(std::move(request));
    check_response(response);
    check_troubles();
    return std::string(response.bytes());
}

bool ScriptedServer::has_socket(const std::string& who) const {
    return sockets_.contains(who) && sockets_.at(who)->wire.is_open;
}

std::string ScriptedServer::send(const std::string& who, std::string_view message) {
    if (!has_socket(who)) sockets_[who] = *server_.connect();
    server_.send(*sockets_[who], message);
    check_troubles();

    std::vector<std::string> answers;
    for (const auto& [name, socket] : sockets_) {
        std::ranges::copy_if(std::exchange(socket->wire.received, {}), std::back_inserter(answers),
                             check_event);
    }
    require(answers.size() == 1, "a command has one answer", message);
    return answers.front();
}

void ScriptedServer::hang_up(const std::string& who) {
    sockets_.erase(who);
}

void ScriptedServer::wait(server::Millis duration) {
    server_.wait(duration);
    check_troubles();
}

void ScriptedServer::check_troubles() const {
    for (const std::string& trouble : server_.troubles) {
        require(false, "no task fails", trouble);
    }
}

}  // namespace sebaris::fuzz
