#include "running_server.hpp"

#include <stdexcept>

namespace sebaris::net::testing {
namespace {

using namespace std::chrono_literals;

bool is_for(const Request& request, const std::string& segment) {
    return request.path == std::vector{segment};
}

class Echo final : public SocketListener {
public:
    explicit Echo(WatchedService& service) : service_(service) {}

    void on_open(Socket& socket) override {
        service_.heard.emplace_back("(open)");
        service_.socket = socket_ = &socket;
    }

    void on_message(std::string_view text, Done done) override {
        service_.heard.emplace_back(text);
        if (text == "throw") throw std::runtime_error("on purpose");
        if (text == "hold") {
            service_.held_done = std::move(done);
            return;
        }

        socket_->send(text);
        done();
    }

    void on_binary_message() override { service_.heard.emplace_back("(binary)"); }

    void on_close() override {
        service_.heard.emplace_back("(close)");
        if (service_.socket == socket_) service_.socket = nullptr;
    }

private:
    WatchedService& service_;
    Socket* socket_ = nullptr;
};

}  // namespace

void WatchedService::handle(Request request, Reply reply) {
    requests.push_back(request);
    if (is_for(request, "throw")) throw std::runtime_error("on purpose");
    if (is_for(request, "hold")) {
        held_reply = std::move(reply);
        return;
    }
    reply(response);
}

std::optional<std::size_t> WatchedService::body_limit(const Request& head) {
    return is_for(head, "upload") ? std::optional<std::size_t>(1'000) : std::nullopt;
}

Service::Upgrade WatchedService::upgrade(const Request& request) {
    if (!is_for(request, "ws")) return Response{.status = 404, .body = "no socket here"};
    return std::make_shared<Echo>(*this);
}

Response WatchedService::refuse(int status, std::string_view cause) {
    return {.status = status, .body = "refused: " + std::string(cause)};
}

RunningServer::RunningServer(const Setup& setup)
    : server_(loop_, service_, setup.limits, setup.trusted_proxies) {
    if (const auto error = server_.listen(setup.address)) throw std::runtime_error(error->message);
    thread_ = std::thread([this] { loop_.run(); });
}

RunningServer::~RunningServer() {
    loop_.stop();
    thread_.join();
}

void RunningServer::wait_until(const std::function<bool(WatchedService&)>& condition) {
    const auto deadline = std::chrono::steady_clock::now() + 60s;
    while (!with(condition)) {
        if (std::chrono::steady_clock::now() > deadline) throw std::runtime_error("waited in vain");
        std::this_thread::sleep_for(2ms);
    }
}

void RunningServer::wait_for_connections(std::size_t count) {
    wait_until([&](auto&) { return server_.open_connections() == count; });
}

Request RunningServer::last_request() {
    return with([](auto& service) { return service.requests.at(service.requests.size() - 1); });
}

std::vector<std::string> RunningServer::heard() {
    return with([](auto& service) { return service.heard; });
}

std::future<void> RunningServer::stop() {
    const auto stopped = std::make_shared<std::promise<void>>();
    auto future = stopped->get_future();
    with([&](auto&) { server_.stop([stopped] { stopped->set_value(); }); });
    return future;
}

}  // namespace sebaris::net::testing
