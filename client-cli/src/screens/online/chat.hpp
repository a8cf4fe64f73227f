// An online game's chat: saying, hearing, muting, blocking and reporting.
#pragma once

#include <functional>
#include <set>

#include "sebaris/cli/remote/visit.hpp"

#include "client.hpp"

namespace sebaris::cli {

class Chat {
public:
    /// What the game's screen does for it.
    struct Screen {
        /// Reports a refusal, and otherwise calls the function, if there is one.
        std::function<void(SocketCommand, const std::function<void()>&)> send;
        std::function<bool(const std::string& question)> agrees;
    };

    Chat(Client& client, const Visit& visit, protocol::AboutGame about, Screen screen)
        : console_(client.console()),
          visit_(visit),
          about_(std::move(about)),
          screen_(std::move(screen)) {}

    bool is_muted() const { return is_muted_; }
    /// What each new connection must send.
    SocketCommand opening_command() const;

    /// Shows each line once, whether it comes live or in the server's log.
    void hear(const Event& event);
    /// False if the input is not about chat or the opponent.
    bool handle(const Input& input, const std::optional<std::string>& opponent);

private:
    Attempt<> say(const std::string& text);
    void set_muted(bool is_muted);
    Attempt<> block(const std::string& name);
    Attempt<> report_opponent(const std::string& name, const std::string& text);

    Console& console_;
    const Visit& visit_;
    protocol::AboutGame about_;
    Screen screen_;
    bool is_muted_ = false;
    /// The numbers of the latest lines.
    std::set<std::int64_t> seen_;
};

}  // namespace sebaris::cli
