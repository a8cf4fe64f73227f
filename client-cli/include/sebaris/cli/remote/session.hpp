// A player's WebSocket session, which outlives any one connection.
#pragma once

#include <chrono>
#include <deque>
#include <functional>
#include <memory>

#include "sebaris/cli/device/home.hpp"
#include "sebaris/cli/remote/messages.hpp"
#include "sebaris/cli/remote/transport.hpp"

namespace sebaris::cli {

using Instant = std::chrono::steady_clock::time_point;

/// Commands go one at a time, in order, and each is sent again until it is answered: the server
/// makes every repeat safe. A lost connection is made anew, ever more slowly. What cannot be
/// read is skipped, since a later server may send things that this version does not know.
class Session {
public:
    using Answer = Attempt<protocol::event::Ok>;
    using OnAnswer = std::function<void(const Answer&)>;

    struct Listener {
        /// After each `hello`. What it sends goes ahead of the commands that were waiting.
        std::function<void(const protocol::event::Ok&)> greeted;
        std::function<void(const Event&)> heard;
        std::function<void(const UnreadableEvent&)> skipped;
    };

    /// Another token of the same player, for when the one in use has ended.
    using Renewal = std::function<std::optional<std::string>()>;

    /// With no login from this server, or a guest's that has lapsed, the player is a new guest.
    Session(ServerUrl server, const std::optional<Login>& login, Listener listener,
            Renewal renewal);

    void send(SocketCommand command, OnAnswer on_answer = {});

    /// Does what is due without blocking. All callbacks run inside it.
    void pump();

    bool is_connected() const { return is_greeted_; }
    const std::optional<std::string>& token() const { return token_; }
    bool is_idle() const { return outbox_.empty(); }
    /// Why the session is over for good: it never began, its login ended, or guests were shut out.
    const std::optional<Failure>& failure() const { return failure_; }

private:
    struct Pending {
        protocol::CommandId id;
        SocketCommand command;
        OnAnswer on_answer;
    };

    void connect();
    void lose_connection(const Failure& cause);
    void lose_login(const Failure& cause);
    void receive(const std::string& message);
    void skip(const protocol::EventEnvelope& envelope, const protocol::Malformed& fault);
    void greet(const Answer& answer);
    void settle(const protocol::CommandId& id, const Answer& answer);

    ServerUrl server_;
    Listener listener_;
    Renewal renewal_;
    std::optional<std::string> token_;
    bool is_guest_ = true;

    std::unique_ptr<Socket> socket_;
    bool is_greeted_ = false;
    bool has_begun_ = false;
    std::chrono::milliseconds backoff_;
    /// No connection is opened and no command is sent before this.
    Instant resume_at_;

    std::deque<Pending> outbox_;
    bool is_front_sent_ = false;
    std::int64_t last_id_ = 0;
    std::optional<Failure> failure_;
};

}  // namespace sebaris::cli
