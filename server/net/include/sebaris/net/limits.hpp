// How much of the server's memory and patience one client may take.
#pragma once

#include <chrono>
#include <cstddef>

namespace sebaris::net {

struct Limits {
    /// A request's first line and headers.
    std::size_t header_bytes = 16'384;
    std::size_t body_bytes = 65'536;
    /// One incoming WebSocket message. A larger one closes the socket with 1009.
    std::size_t message_bytes = 16'384;
    /// What may wait for one WebSocket's reader, beyond the system's own buffer.
    std::size_t write_queue_bytes = 1'048'576;

    std::size_t connections = 20'000;
    /// By `Client::network`. Of a trusted proxy's connections only WebSockets count, each against
    /// the client that it was forwarded for.
    std::size_t connections_per_address = 1'000;

    /// For a request's first byte.
    std::chrono::milliseconds idle_timeout = std::chrono::seconds(75);
    /// From a request's first byte to its last. A larger body has this for each `body_bytes` of it.
    std::chrono::milliseconds request_timeout = std::chrono::seconds(20);
    /// For the client to take any more of a response.
    std::chrono::milliseconds write_timeout = std::chrono::seconds(30);
    std::chrono::milliseconds ping_interval = std::chrono::seconds(10);
    /// A WebSocket that sends nothing for this long, not even a pong, is dead.
    std::chrono::milliseconds silence_timeout = std::chrono::seconds(25);
    /// For a connection to close politely, and for the whole server to stop.
    std::chrono::milliseconds close_timeout = std::chrono::seconds(3);
};

}  // namespace sebaris::net
