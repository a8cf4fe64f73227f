// Sends the news of games to a socket, as events of the API.
#pragma once

#include "sebaris/core/api/socket_session.hpp"
#include "sebaris/games/audience.hpp"

namespace sebaris::server::games {

class SocketAudience final : public Audience {
public:
    explicit SocketAudience(SocketSession& session) : session_(session) {}

    void on_state(const GameView& game) override;
    void on_event(const GameView& game, const domain::Event& event) override;
    void on_clock(const GameView& game) override;
    void on_started(const GameId& game) override;
    void on_presence(const GameId& game, Color color, std::optional<Millis> claim_in) override;
    void on_chat(const GameId& game, const notice::Chat& chat) override;
    void on_challenge(const GameView& game) override;
    void on_challenge_ended(const GameId& game) override;

private:
    SocketSession& session_;
};

}  // namespace sebaris::server::games
