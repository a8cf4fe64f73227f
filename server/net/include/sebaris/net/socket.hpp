// The two sides of an open WebSocket: what can be done to it, and what is heard from it.
#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <string_view>

#include "sebaris/net/http.hpp"

namespace sebaris::net {

/// From RFC 6455, section 7.4, and its registry.
enum class CloseCode : std::uint16_t {
    normal = 1000,
    going_away = 1001,
    unsupported_data = 1003,
    policy_violation = 1008,
    internal_error = 1011,
    try_again_later = 1013,
};

/// No call here reaches the listener before it returns, so it is safe to loop over subscribers.
class Socket {
public:
    virtual ~Socket() = default;

    /// Queues a copy of one text message; those of one turn of the loop leave in one write.
    /// Drops the socket if its queue is full, and does nothing once it is closing.
    virtual void send(std::string_view text) = 0;

    /// Sends what is queued, then closes. No further message is delivered.
    virtual void close(CloseCode code, std::string_view reason) = 0;

    /// Smoothed over pings that the client cannot answer early. Zero until the first is answered.
    virtual std::chrono::microseconds round_trip() const = 0;

    virtual const Client& client() const = 0;
};

class SocketListener {
public:
    /// To be called once, at once or later, to ask for the next message.
    using Done = std::function<void()>;

    virtual ~SocketListener() = default;

    /// Comes first. `socket` is valid until `on_close` returns.
    virtual void on_open(Socket& socket) = 0;

    /// `text` is valid UTF-8, and lasts only for this call.
    virtual void on_message(std::string_view text, Done done) = 0;

    /// A binary message came, and was discarded.
    virtual void on_binary_message() = 0;

    /// Comes last, once. It waits for the last `done`, unless a stopping server runs out of time.
    virtual void on_close() = 0;
};

}  // namespace sebaris::net
