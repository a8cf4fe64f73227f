// One socket that may send any command, and sees refusals as answers.
#pragma once

#include <map>

#include "answers.hpp"

namespace sebaris::load {

class Visitor {
public:
    using Answer = Result<protocol::event::Ok, protocol::event::Error>;
    using Then = std::function<void(const Answer&)>;

    /// Has not said hello.
    Visitor(Network& network, Port port, Address from);
    Visitor(const Visitor&) = delete;
    Visitor& operator=(const Visitor&) = delete;

    /// Says hello, as a new guest if there is no token.
    void greet(const std::optional<std::string>& known_token = {});

    /// Returns at once. Without `then`, a refusal throws.
    void send(const auto& command, Then then = {}) {
        awaited_.emplace(++commands_, std::move(then));
        socket_.send(protocol::encode(commands_, command));
    }

    /// Runs the network until the answer comes.
    Answer ask(const auto& command) {
        std::optional<Answer> answer;
        send(command, [&](const Answer& given) { answer = given; });
        network_.run_until("an answer", [&] { return answer.has_value(); });
        return *std::move(answer);
    }

    /// The same, but a refusal throws.
    protocol::event::Ok must(const auto& command) { return granted(ask(command)); }

    static protocol::event::Ok granted(const Answer& answer);

    bool is_answered() const { return awaited_.empty(); }

    std::string name;
    std::string token;
    /// Hears every message that is not an answer.
    std::function<void(std::string_view)> on_event;

private:
    void receive(std::string_view message);
    void answer(const protocol::CommandId& id, const Answer& given);

    Network& network_;
    Socket& socket_;
    std::int64_t commands_ = 0;
    std::map<std::int64_t, Then> awaited_;
};

/// Whether the message has this `type`. It is far cheaper than reading the JSON.
bool has_type(std::string_view message, std::string_view type);

}  // namespace sebaris::load
