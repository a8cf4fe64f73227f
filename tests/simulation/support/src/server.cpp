#include "sebaris/simulation/server.hpp"

namespace sebaris::server::simulation {
namespace {

/// A disk that never fails, and takes no time.
store::Simulator at_once(Timeline& timeline) {
    const auto submit = [&timeline](const store::Job& job) {
        timeline.after(0ms, [job] {
            job.run();
            job.finish(false);
        });
    };
    return {.steady_time = [&timeline] { return timeline.now(); }, .submit = submit};
}

Task<> noting_end(Task<> task, bool& is_done) {
    co_await task;
    is_done = true;
}

}  // namespace

SimulatedServer::SimulatedServer(const Limits& limits, const Registry& registry)
    : database_(registry.hooks),
      opened_(database_.open(at_once(timeline_))),
      background_(timeline_, [this](std::string_view text) { troubles.emplace_back(text); }),
      context_({registry,
                *opened_,
                bus_,
                timeline_,
                secrets_,
                background_,
                SlowWorkers::on(timeline_),
                limits,
                {.version = "0"}}),
      service_(make_service(context_)) {
    context_.start();
}

SimulatedServer::~SimulatedServer() {
    background_.stop();

    // Every task must end before what it points to goes.
    const Millis deadline = timeline_.now() + 1min;
    while (!background_.is_idle()) {
        if (!timeline_.step() || timeline_.now() > deadline) std::terminate();
    }
}

net::Response SimulatedServer::ask(net::Request request) {
    net::Response answer;
    bool is_answered = false;

    service_->handle(std::move(request), [&](net::Response response) {
        if (std::exchange(is_answered, true)) troubles.emplace_back("a request had two answers");
        answer = std::move(response);
    });
    run_until(is_answered);
    return answer;
}

Result<std::unique_ptr<SimulatedServer::Socket>, net::Response> SimulatedServer::connect(
    std::vector<net::Field> query, const std::string& address) {
    auto upgrade = service_->upgrade({.method = "GET",
                                      .path = {"api", "v1", "ws"},
                                      .query = std::move(query),
                                      .client = {address, address}});
    if (auto* refusal = std::get_if<net::Response>(&upgrade)) return std::move(*refusal);
    return std::make_unique<Socket>(std::get<std::shared_ptr<net::SocketListener>>(upgrade),
                                    address);
}

void SimulatedServer::send(Socket& socket, std::string_view message) {
    bool is_done = false;
    socket.listener->on_message(message, [&] { is_done = true; });
    run_until(is_done);
}

void SimulatedServer::start(net::Request request) {
    service_->handle(std::move(request), [](const net::Response& /*response*/) {});
}

void SimulatedServer::start(Socket& socket, std::string_view message) {
    socket.listener->on_message(message, [] {});
}

void SimulatedServer::step(int steps) {
    for (int step = 0; step < steps; ++step) {
        timeline_.step();
    }
}

void SimulatedServer::wait(Millis duration) {
    bool is_over = false;
    timeline_.after(duration, [&] { is_over = true; });
    run_until(is_over, duration);
}

void SimulatedServer::run(Task<> task) {
    bool is_done = false;
    background_.start(noting_end(std::move(task), is_done));
    run_until(is_done);
}

void SimulatedServer::run_until(const bool& done, Millis patience) {
    const Millis deadline = timeline_.now() + patience;
    while (!done) {
        require(timeline_.step() && timeline_.now() <= deadline, "everything is answered");
    }
}

}  // namespace sebaris::server::simulation
