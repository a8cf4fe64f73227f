// A player's client on a poor network. It drops, repeats itself, and checks all that it is told.
#pragma once

#include "sebaris/app/visitor.hpp"

#include "timeline.hpp"

namespace sebaris::simulation {

class World;

class Device final : public app::Audience {
public:
    Device(World& world, app::Login login) : world_(world), login_(std::move(login)) {}

    /// Acts every so often, until the world ends.
    void live();
    void disconnect();

    /// Whether it has seen every event of every game that it follows.
    bool is_up_to_date() const;

    void on_state(const app::GameView& game) override;
    void on_event(const app::GameView& game, const domain::Event& event) override;
    void on_challenge(const app::GameView& game) override { challenge_ = game.id; }
    void on_clock(const app::GameView& /*game*/) override {}
    void on_started(const domain::GameId& /*game*/) override {}
    void on_presence(const domain::GameId& /*game*/, Color /*color*/,
                     std::optional<Millis> /*claim_in*/) override {}
    void on_chat(const domain::GameId& /*game*/, const app::notice::Chat& /*chat*/) override {}
    void on_challenge_ended(const domain::GameId& /*game*/) override { challenge_.reset(); }
    void on_lobby(const app::LobbySnapshot& /*lobby*/) override {}
    void on_logged_out() override;

private:
    struct Play {
        domain::GameId game;
        domain::Command command;
    };
    struct Create {
        app::GameRequest request;
        std::optional<domain::GameId> first_answer;
    };
    struct Seek {
        domain::Terms terms;
        std::string key;
    };
    struct Watch {
        domain::GameId game;
    };
    using Wish = std::variant<Play, Create, Seek, Watch, domain::Win>;
    using Socket = std::shared_ptr<app::Visitor>;

    app::Task<> act();
    app::Task<> connect();
    std::optional<Wish> next_wish();
    Wish wish_for_a_game();

    app::Task<> send(Socket socket, Play& play);
    app::Task<> send(Socket socket, Create& create);
    app::Task<> send(Socket socket, Seek& seek);
    app::Task<> send(Socket socket, Watch& watch);
    app::Task<> send(Socket socket, domain::Win& win);

    const app::Account& account() const { return login_.identity.account; }

    World& world_;
    app::Login login_;
    Socket socket_;
    bool is_acting_ = false;
    Millis asleep_until_{};
    Millis last_up_to_date_{};

    /// Kept, and sent again, until an answer comes.
    std::optional<Wish> wish_;
    std::map<domain::GameId, domain::Match> games_;
    std::optional<domain::GameId> challenge_;
};

}  // namespace sebaris::simulation
