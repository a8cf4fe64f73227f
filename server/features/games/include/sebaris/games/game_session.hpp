// One socket's dealings with games: those that it follows, its moves, and its challenges.
#pragma once

#include "sebaris/core/api/socket_session.hpp"
#include "sebaris/games/following.hpp"
#include "sebaris/games/live_games.hpp"
#include "sebaris/games/seating.hpp"
#include "sebaris/games/socket_audience.hpp"

namespace sebaris::server::games {

class GameSession final : public SessionPart {
public:
    /// Tells the session's own socket.
    explicit GameSession(SocketSession& session) : session_(session) {}
    /// Tells `audience` instead, which hears no more once the session has ended.
    GameSession(SocketSession& session, Audience& audience)
        : session_(session), audience_(audience) {}

    Answer<> watch(GameId game, std::optional<domain::Seq> since);
    void unwatch(const GameId& game) { following_.remove(game); }
    Result<Done, Refusal> set_muted(const GameId& game, bool muted);

    // The rest need a hello first.

    /// Tells of the challenges that wait, and gives the games in which the player has a seat.
    Task<std::vector<GameId>> welcome();
    /// Sends the game as it stands, unless the socket follows it already.
    Task<> follow(GameId game);

    Answer<GameId> create(GameRequest request);
    Answer<> join(GameId game);
    Answer<> claim(GameId game);
    /// Gives the game that follows this one, if the command agreed to a rematch.
    Answer<std::optional<GameId>> play(GameId game, domain::Command command, Millis lag);

    void hear(const Notice& notice) override;
    void end() override { following_.clear(); }

private:
    /// Why this socket cannot have the game, which may be null.
    Task<std::optional<Refusal>> objection_to(const std::shared_ptr<LiveGame>& live) const;
    /// Whether to tell of one of the player's own games unasked.
    bool may_hear_of(const std::shared_ptr<LiveGame>& live) const;

    Task<> follow_started(notice::GameStarted started);
    Task<> tell_challenge(GameId game);
    Task<> catch_up();

    SocketSession& session_;
    Context& context_ = session_.context;
    LiveGames& games_ = context_.service<LiveGames>();
    SocketAudience socket_audience_{session_};
    Audience& audience_ = socket_audience_;
    Following following_{audience_, session_.identity()};
};

}  // namespace sebaris::server::games
