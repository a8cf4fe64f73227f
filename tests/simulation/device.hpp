// A player's client on a poor network. It drops, repeats itself, and checks all that it is told.
#pragma once

#include "sebaris/accounts/logins.hpp"
#include "sebaris/games/game_session.hpp"
#include "sebaris/simulation/stand_ins.hpp"

namespace sebaris::server::simulation {

class World;

using games::GameView;

class Device final : public games::Audience {
public:
    Device(World& world, accounts::Login login) : world_(world), login_(std::move(login)) {}

    /// Acts every so often, until the world ends.
    void live();
    void disconnect();

    /// Whether it has seen every event of every game that it follows.
    bool is_up_to_date() const;

    void on_state(const GameView& game) override;
    void on_event(const GameView& game, const domain::Event& event) override;
    void on_challenge(const GameView& game) override { challenge_ = game.id; }
    void on_clock(const GameView& /*game*/) override {}
    void on_started(const GameId& /*game*/) override {}
    void on_presence(const GameId& /*game*/, Color /*color*/,
                     std::optional<Millis> /*claim_in*/) override {}
    void on_chat(const GameId& /*game*/, const notice::Chat& /*chat*/) override {}
    void on_challenge_ended(const GameId& /*game*/) override { challenge_.reset(); }

private:
    struct Play {
        GameId game;
        domain::Command command;
    };
    struct Create {
        games::GameRequest request;
        std::optional<GameId> first_answer;
    };
    struct Seek {
        domain::Terms terms;
        std::string key;
    };
    struct Watch {
        GameId game;
    };
    using Wish = std::variant<Play, Create, Seek, Watch, domain::Win>;
    using Socket = std::shared_ptr<SocketSession>;

    Task<> act();
    Task<> connect();
    std::optional<Wish> next_wish();
    Wish wish_for_a_game();

    Task<> send(Socket socket, Play& play);
    Task<> send(Socket socket, Create& create);
    Task<> send(Socket socket, Seek& seek);
    Task<> send(Socket socket, Watch& watch);
    Task<> send(Socket socket, domain::Win& win);

    const Account& account() const { return login_.identity.account; }

    World& world_;
    accounts::Login login_;
    RecordingSocket wire_;
    Socket socket_;
    bool is_acting_ = false;
    Millis asleep_until_{};
    Millis last_up_to_date_{};

    /// Kept, and sent again, until an answer comes.
    std::optional<Wish> wish_;
    std::map<GameId, domain::Match> games_;
    std::optional<GameId> challenge_;
};

}  // namespace sebaris::server::simulation
