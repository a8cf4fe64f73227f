// What one WebSocket is sent, in the order that the API promises.
#pragma once

#include <string>
#include <vector>

#include "sebaris/net/socket.hpp"

namespace sebaris::server {

class Outbox {
public:
    /// Null before the socket opens and after it closes, when nothing is sent.
    net::Socket* socket() const { return socket_; }
    void attach(net::Socket* socket) { socket_ = socket; }

    void send(std::string_view event);

    /// Keeps events back until `answer`, so that an answer comes before what its command caused.
    void hold() { holding_ = true; }
    std::size_t held_bytes() const { return held_bytes_; }
    void answer(std::string_view text);

    void close(net::CloseCode code, std::string_view reason) const;
    /// Closes once the command in hand, if there is one, has had its answer.
    void close_as_logged_out();

private:
    net::Socket* socket_ = nullptr;
    bool holding_ = false;
    bool logged_out_ = false;
    std::vector<std::string> held_;
    std::size_t held_bytes_ = 0;
};

}  // namespace sebaris::server
