// A client on a plain blocking socket, free to send what no HTTP library would.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace sebaris::net::testing {

struct Answer {
    int status = 0;
    std::string head;
    std::string body;
};

enum class Opcode : std::uint8_t { more = 0, text = 1, binary = 2, close = 8, ping = 9, pong = 10 };

struct Frame {
    Opcode opcode;
    std::string payload;
};

/// `headers` are whole lines.
std::string get_request(std::string_view target, std::string_view headers = "");
std::string handshake_request(std::string_view target = "/ws", std::string_view headers = "");
std::string masked_frame(Opcode opcode, std::string_view payload, bool is_last = true);

/// A read that meets the end of the stream, or a minute of silence, throws.
class Peer {
public:
    /// Connects to `port` on `loopback`.
    explicit Peer(std::uint16_t port, const std::string& loopback = "127.0.0.1");
    Peer(const Peer&) = delete;
    Peer& operator=(const Peer&) = delete;
    ~Peer();

    /// False if the server has dropped the connection.
    bool send(std::string_view bytes) const;
    void close();

    Answer read_head();
    Answer read_answer();
    Answer ask(std::string_view request);
    /// What comes before the server closes or resets the connection.
    std::string read_to_end();

    /// Upgrades, and takes the first ping without answering it.
    Frame open_websocket(std::string_view headers = "");
    void say(std::string_view text) const { send(masked_frame(Opcode::text, text)); }
    Frame read_frame();
    /// The next text message, or a close as `close CODE REASON`. Answers pings on the way.
    std::string hear();

    /// How many TCP segments with data have arrived.
    unsigned segments_received() const;

private:
    bool receive();
    std::string take(std::size_t count);

    int descriptor_ = -1;
    std::string received_;
};

}  // namespace sebaris::net::testing
