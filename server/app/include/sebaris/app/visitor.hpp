// One socket's dealings with the server: who it is, what it follows, and its commands.
#pragma once

#include "sebaris/app/application.hpp"
#include "sebaris/app/following.hpp"

namespace sebaris::app {

struct Welcome {
    Account account;
    /// A guest's, who has no other way back.
    std::optional<std::string> token;
    std::vector<GameId> games;
};

/// Takes one command at a time. Whoever awaits one of its tasks must keep it alive meanwhile.
class Visitor : public std::enable_shared_from_this<Visitor> {
public:
    Visitor(Application& app, Audience& audience)
        : app_(app), audience_(audience), following_(audience) {}

    /// Who said hello, if anyone has.
    const Account* account() const { return identity_ ? &identity_->account : nullptr; }

    Answer<Welcome> hello(std::optional<std::string> token);

    Answer<> watch(GameId game, std::optional<domain::Seq> since);
    void unwatch(const GameId& game) { following_.remove(game); }
    Result<Done, Refusal> set_muted(const GameId& game, bool muted);

    void watch_lobby();
    void unwatch_lobby() { app_.lobby.remove(audience_); }

    // These need a hello first.
    Answer<GameId> create(GameRequest request);
    Answer<> join(GameId game);
    Answer<GameId> accept_seek(domain::SeekId seek);
    Answer<> claim(GameId game);
    /// Gives the game that follows this one, if the command agreed to a rematch.
    Answer<std::optional<GameId>> play(GameId game, domain::Command command, domain::Millis lag);

    /// The socket has gone. Its audience hears no more, and need not outlive this call.
    void leave();

private:
    void become(Identity identity);
    void hear(const Notice& notice);

    Task<> follow(GameId game);
    Task<> follow_started(notice::GameStarted started);
    Task<> tell_challenge(GameId game);
    Task<> check_identity();
    Task<> catch_up();

    Application& app_;
    Audience& audience_;
    bool has_left_ = false;
    bool is_logged_out_ = false;

    std::optional<Identity> identity_;
    std::optional<std::string> guest_token_;
    Bus::Subscription news_;
    Following following_;
};

}  // namespace sebaris::app
