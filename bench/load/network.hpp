// WebSockets and HTTP to a server on loopback. Any failure of a connection throws.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "patience.hpp"

namespace sebaris::load {

using Port = std::uint16_t;

/// Where a client connects from: the last byte of an address on loopback.
struct Address {
    std::uint8_t host = 1;
};

class Socket {
public:
    virtual ~Socket() = default;

    /// Queues the message, also while the handshake is still under way.
    virtual void send(std::string text) = 0;
};

/// One thread's sockets and timers. Their callbacks run, and may throw, inside the `run` functions.
class Network {
public:
    Network();
    Network(const Network&) = delete;
    Network& operator=(const Network&) = delete;
    ~Network();

    /// The socket stays open as long as the network lives.
    Socket& connect(Port port, std::function<void(std::string_view)> on_message, Address from = {});

    void at(Instant time, std::function<void()> task);

    void run_until(Instant time);
    void run_until(const std::string& what, const std::function<bool()>& is_done);

private:
    struct Engine;
    std::unique_ptr<Engine> engine_;
};

struct Reply {
    /// The method and the path that it answers.
    std::string request;
    unsigned status = 0;
    std::string body;
};

/// One connection that is kept alive. Each request waits for its reply.
class Http {
public:
    explicit Http(Port port, Address from = {});
    Http(const Http&) = delete;
    Http& operator=(const Http&) = delete;
    ~Http();

    Reply get(const std::string& path, const std::string& token = {});
    Reply put(const std::string& path, const std::string& token, const std::string& json = {});
    Reply post(const std::string& path, const std::string& json, const std::string& token = {});

private:
    struct Connection;
    std::unique_ptr<Connection> connection_;
};

}  // namespace sebaris::load
