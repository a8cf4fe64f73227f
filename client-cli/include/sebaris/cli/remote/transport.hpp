// HTTP and WebSocket to a server's API, plain or over TLS with the certificate checked.
#pragma once

#include <memory>
#include <stop_token>
#include <vector>

#include "sebaris/cli/remote/server_url.hpp"

namespace sebaris::cli {

struct HttpRequest {
    std::string method;
    /// Under the API's root, such as `/me`.
    std::string target;
    std::string body;
    std::optional<std::string> token;
};

struct HttpAnswer {
    unsigned status = 0;
    std::string body;
    std::string location;
    std::string retry_after;
};

/// Blocks until the answer, a timeout or `stop`. Follows no redirect: a token must not travel.
Attempt<HttpAnswer> exchange(const ServerUrl& server, const HttpRequest& request,
                             const std::stop_token& stop);

/// One WebSocket connection. Its own thread answers heartbeats, whatever the screen is doing.
class Socket {
public:
    struct Mail {
        std::vector<std::string> messages;
        /// Why the connection ended or never began. Nothing arrives after it.
        std::optional<Failure> closed;
    };

    /// Starts to connect, and returns at once.
    explicit Socket(const ServerUrl& server);
    Socket(const Socket&) = delete;
    Socket(Socket&&) = delete;
    Socket& operator=(const Socket&) = delete;
    Socket& operator=(Socket&&) = delete;
    ~Socket();

    /// Messages go in order, once the connection is open.
    void send(std::string message);
    /// What has arrived since the last call.
    Mail collect();

private:
    class Connection;
    std::unique_ptr<Connection> connection_;
};

}  // namespace sebaris::cli
