#include "scripted_server.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "sebaris/api/service.hpp"
#include "sebaris/protocol/events.hpp"
#include "sebaris/protocol/rest.hpp"

#include "fuzzer.hpp"

namespace sebaris::fuzz {
namespace {

using namespace std::chrono_literals;

/// Quick, and the same in every run.
class PlainSecrets final : public app::Secrets {
public:
    std::uint32_t random_number() override { return ++count_; }

    std::string random_text(std::size_t length) override {
        std::string text = std::to_string(++count_);
        text.resize(length, 'x');
        return text;
    }

    std::string hash_token(std::string_view token) override { return hash_of(token); }
    std::optional<std::string> hash_password(std::string_view password) override {
        return hash_of(password);
    }
    bool verify_password(std::string_view password, const std::string& hash) override {
        return hash == hash_of(password);
    }

private:
    static std::string hash_of(std::string_view text) {
        return std::to_string(std::hash<std::string_view>()(text));
    }

    std::uint32_t count_ = 0;
};

/// Small, so that a short script meets them.
app::Limits limits() {
    app::Limits limits;
    limits.unfinished_games = limits.watched_games = 3;
    limits.seeks = limits.pending_results = limits.personal_tokens = limits.blocks = 2;

    domain::Waits& waits = limits.waits;
    waits.invitation = waits.challenge = waits.first_move = waits.first_move_without_clock = 3s;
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

}  // namespace

class ScriptedServer::Socket final : public net::Socket {
public:
    explicit Socket(net::Service& service)
        : listener(std::get<std::shared_ptr<net::SocketListener>>(
              service.upgrade({.method = "GET", .path = {"api", "v1", "ws"}}))) {
        listener->on_open(*this);
    }

    ~Socket() override { listener->on_close(); }

    void send(std::string_view text) override {
        namespace event = protocol::event;

        const auto decoded = protocol::decode_event(text);
        require(decoded && *decoded, "a client can read every event", text);

        const auto* error = std::get_if<event::Error>(&**decoded);
        require(error == nullptr || error->code != "internal", "no command makes the server fail");
        if (error != nullptr || std::holds_alternative<event::Ok>(**decoded)) {
            answers.emplace_back(text);
        }
    }

    void close(net::CloseCode /*code*/, std::string_view /*reason*/) override { is_open = false; }
    std::chrono::microseconds round_trip() const override { return 20ms; }
    const net::Client& client() const override { return client_; }

    std::shared_ptr<net::SocketListener> listener;
    std::vector<std::string> answers;
    bool is_open = true;

private:
    net::Client client_;
};

ScriptedServer::ScriptedServer()
    : secrets_(std::make_unique<PlainSecrets>()),
      store_(database_.open({.steady_time = [this] { return timeline_.now(); },
                             .submit = [this](const store::Job& job) { submit(job); }})),
      background_(timeline_, [](std::string_view text) { require(false, "no task fails", text); }),
      app_({*store_, bus_, timeline_, *secrets_, background_, workers_, workers_, workers_,
            limits()}),
      service_(api::make_service(app_, {.version = "0"})) {
    app_.start();
}

ScriptedServer::~ScriptedServer() {
    sockets_.clear();
    background_.stop();

    const domain::Millis stopped_at = timeline_.now();
    while (!background_.is_idle()) {
        require(timeline_.step() && timeline_.now() < stopped_at + 1min, "every task ends");
    }
}

std::string ScriptedServer::ask(net::Request request) {
    std::string body;
    bool answered = false;

    service_->handle(std::move(request), [&](const net::Response& response) {
        require(!std::exchange(answered, true), "a request has one answer");
        check_response(response);
        body = response.bytes();
    });
    run_until(answered);
    return body;
}

bool ScriptedServer::has_socket(const std::string& who) const {
    return sockets_.contains(who) && sockets_.at(who)->is_open;
}

std::string ScriptedServer::send(const std::string& who, std::string_view message) {
    if (!has_socket(who)) sockets_[who] = std::make_unique<Socket>(*service_);
    Socket& socket = *sockets_[who];

    bool done = false;
    socket.listener->on_message(message, [&] { done = true; });
    run_until(done);

    require(socket.answers.size() == 1, "a command has one answer", message);
    return std::exchange(socket.answers, {}).front();
}

void ScriptedServer::hang_up(const std::string& who) {
    sockets_.erase(who);
}

void ScriptedServer::wait(domain::Millis duration) {
    bool is_over = false;
    timeline_.after(duration, [&] { is_over = true; });
    run_until(is_over);
}

void ScriptedServer::submit(const store::Job& job) {
    timeline_.after(0ms, [job] {
        job.run();
        job.finish(false);
    });
}

void ScriptedServer::run_until(const bool& done) {
    const domain::Millis began = timeline_.now();
    while (!done) {
        require(timeline_.step() && timeline_.now() < began + 1min, "everything is answered");
    }
}

}  // namespace sebaris::fuzz
