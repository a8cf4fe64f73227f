// What one WebSocket is sent, in the order that the API promises.
#pragma once

#include "sebaris/app/audience.hpp"
#include "sebaris/net/socket.hpp"
#include "sebaris/protocol/events.hpp"

namespace sebaris::api {

/// The last message of each kind that goes to many sockets in a row, so that it is encoded once.
class Encodings {
public:
    std::string_view of(const app::GameView& game, const domain::Event& event);
    std::string_view of(const app::LobbySnapshot& lobby);

private:
    domain::GameId game_;
    domain::Seq seq_ = 0;
    domain::Instant at_;
    std::string event_;

    std::int64_t revision_ = 0;
    std::string lobby_;
};

class Outbox final : public app::Audience {
public:
    explicit Outbox(Encodings& encodings) : encodings_(encodings) {}

    /// Null before the socket opens and after it closes, when nothing is sent.
    net::Socket* socket() const { return socket_; }
    void attach(net::Socket* socket) { socket_ = socket; }

    /// Keeps events back until `answer`, so that an answer comes before what its command caused.
    void hold() { holding_ = true; }
    void answer(const protocol::Event& answer);

    void send(const protocol::Event& event) { send(protocol::encode(event)); }

    void on_state(const app::GameView& game) override;
    void on_event(const app::GameView& game, const domain::Event& event) override;
    void on_clock(const app::GameView& game) override;
    void on_started(const domain::GameId& game) override;
    void on_presence(const domain::GameId& game, Color color,
                     std::optional<domain::Millis> claim_in) override;
    void on_chat(const domain::GameId& game, const app::notice::Chat& chat) override;
    void on_challenge(const app::GameView& game) override;
    void on_challenge_ended(const domain::GameId& game) override;
    void on_lobby(const app::LobbySnapshot& lobby) override;
    void on_logged_out() override;

private:
    void send(std::string_view text);
    void close_if_logged_out();

    Encodings& encodings_;
    net::Socket* socket_ = nullptr;
    bool holding_ = false;
    bool logged_out_ = false;
    std::vector<std::string> held_;
    std::size_t held_bytes_ = 0;
};

}  // namespace sebaris::api
