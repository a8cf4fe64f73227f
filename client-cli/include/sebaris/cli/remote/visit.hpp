// A session with a server, and what it has told: the player's name, games and challenges, and the
// lobby. The online screens share one.
#pragma once

#include <list>

#include "sebaris/cli/background.hpp"
#include "sebaris/cli/remote/api.hpp"
#include "sebaris/cli/remote/online_game.hpp"
#include "sebaris/cli/remote/session.hpp"

namespace sebaris::cli {

class Visit {
public:
    /// As the account that is logged in there, or else as this device's guest.
    Visit(Home home, const ServerUrl& server);
    Visit(const Visit&) = delete;
    Visit(Visit&&) = delete;
    Visit& operator=(const Visit&) = delete;
    Visit& operator=(Visit&&) = delete;
    ~Visit() = default;

    /// Passes greetings, events and answers to the screen that holds it, until it is destroyed.
    class Subscription {
    public:
        Subscription(Visit& visit, Session::Listener listener);

        void send(SocketCommand command, Session::OnAnswer on_answer = {}) const;

    private:
        Visit& visit_;
        std::shared_ptr<Session::Listener> listener_;
    };

    Session& session() { return session_; }
    const ServerUrl& server() const { return server_; }

    /// Empty until the server has said it.
    const Player& player() const { return player_; }
    /// The player's login as it is stored now. Another window may have registered or logged in.
    std::optional<Login> login() const;
    Api api() const { return Api(server_, login()); }
    bool is_guest() const { return is_guest_; }
    const std::vector<std::string>& unfinished_games() const { return games_; }
    const std::vector<protocol::event::Challenge>& challenges() const { return challenges_; }
    const protocol::Lobby& lobby() const { return lobby_; }

    /// A game that has begun since the last call, even while the connection was down.
    std::optional<std::string> take_started() { return std::exchange(started_, std::nullopt); }

private:
    void greeted(const protocol::event::Ok& hello);
    void store_identity();
    void heard(const Event& event);
    void skipped(const UnreadableEvent& event);
    void tell(const protocol::AccountNotice& notice);
    void note_name(const std::optional<std::string>& name);
    void note_game(const std::string& game, bool is_unfinished);

    Home home_;
    ServerUrl server_;
    Session session_;
    std::weak_ptr<Session::Listener> screen_;

    Player player_;
    bool is_guest_ = true;
    std::vector<std::string> games_;
    std::optional<std::string> started_;
    std::vector<protocol::event::Challenge> challenges_;
    protocol::Lobby lobby_;
    std::list<Background<Attempt<>>> dismissals_;
};

/// Makes a command safe to send twice.
std::string fresh_key();

}  // namespace sebaris::cli
