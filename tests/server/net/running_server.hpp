// A real server on its own thread, in front of a service that tests can watch and steer.
#pragma once

#include <future>
#include <string>
#include <thread>
#include <vector>

#include "sebaris/net/server.hpp"

namespace sebaris::net::testing {

/// Answers `response`, but holds `/hold` and throws at `/throw`. Its sockets, at `/ws`, echo each
/// message, but hold `hold` and throw at `throw`.
class WatchedService final : public Service {
public:
    void handle(Request request, Reply reply) override;
    /// `/upload` takes 1,000 bytes.
    std::optional<std::size_t> body_limit(const Request& head) override;
    Upgrade upgrade(const Request& request) override;
    Response refuse(int status, std::string_view cause) override;
    void warn(std::string_view trouble) override { warnings.emplace_back(trouble); }

    Response response = {.body = "hello"};
    std::vector<Request> requests;
    std::vector<std::string> warnings;
    Reply held_reply;

    /// What the sockets' listeners were told: `(open)`, a message, `(binary)` or `(close)`.
    std::vector<std::string> heard;
    /// The one that opened last.
    Socket* socket = nullptr;
    SocketListener::Done held_done;
};

struct Setup {
    Limits limits;
    std::vector<AddressRange> trusted_proxies;
    std::string address = "127.0.0.1:0";
};

class RunningServer {
public:
    explicit RunningServer(const Setup& setup = {});
    ~RunningServer();

    std::uint16_t port() const { return server_.port(); }
    std::string address() const { return server_.address(); }

    /// Runs `task` with the service on the loop's thread, and gives its result.
    template <typename Task>
    auto with(Task task) {
        using Packaged = std::packaged_task<decltype(task(service_))(WatchedService&)>;
        const auto packaged = std::make_shared<Packaged>(std::move(task));
        auto result = packaged->get_future();
        loop_.post([this, packaged] { (*packaged)(service_); });
        return result.get();
    }

    /// Throws if `condition` is still false after a minute.
    void wait_until(const std::function<bool(WatchedService&)>& condition);
    void wait_for_connections(std::size_t count);

    Request last_request();
    std::vector<std::string> heard();

    /// Returns once the stop has begun. The future is ready when it is complete.
    std::future<void> stop();

private:
    EventLoop loop_;
    WatchedService service_;
    Server server_;
    std::thread thread_;
};

}  // namespace sebaris::net::testing
