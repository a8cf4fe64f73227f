#include "socket_session.hpp"

#include "refusals.hpp"
#include "socket_commands.hpp"

namespace sebaris::api {
namespace {

using protocol::CommandId;
using protocol::event::Error;

protocol::Event answer_of(const CommandId& id, Outcome outcome) {
    if (auto* ok = std::get_if<protocol::event::Ok>(&outcome)) {
        ok->id = id;
        return std::move(*ok);
    }
    if (const auto* over = std::get_if<TooOften>(&outcome)) {
        return Error{id, "rate_limited", too_often(*over->rate, over->wait), over->wait.count()};
    }

    const Wording wording = wording_of(std::get<domain::Refusal>(outcome));
    return Error{id, std::string(wording.code), std::string(wording.message)};
}

class SocketSession final : public net::SocketListener,
                            public std::enable_shared_from_this<SocketSession> {
public:
    explicit SocketSession(Backend& backend)
        : backend_(backend),
          outbox_(backend.encodings),
          visitor_(std::make_shared<app::Visitor>(backend.app, outbox_)) {}

    void on_open(net::Socket& socket) override { outbox_.attach(&socket); }

    void on_message(std::string_view text, Done done) override {
        const auto wait = backend_.rates.take(rate::commands, allowance_);
        auto command = protocol::decode_command(text);

        if (command && !wait) {
            backend_.app.context.background.start(answer(std::move(*command), std::move(done)));
            return;
        }

        if (command) {
            outbox_.send(answer_of(command->id, TooOften{&rate::commands, *wait}));
        } else {
            outbox_.send(Error{command.error().id, "bad_message", command.error().cause});
        }
        done();
    }

    void on_binary_message() override {
        outbox_.send(Error{{}, "bad_message", "Send JSON in a text message, not a binary one."});
    }

    void on_close() override {
        visitor_->leave();
        outbox_.attach(nullptr);
    }

private:
    app::Task<> answer(protocol::Command command, Done done) {
        const auto self = shared_from_this();
        const net::Socket& socket = *outbox_.socket();
        const Caller caller{.backend = backend_,
                            .visitor = *visitor_,
                            .network = socket.client().network,
                            .lag = std::chrono::floor<domain::Millis>(socket.round_trip())};

        outbox_.hold();
        Outcome outcome;
        try {
            outcome = co_await carry_out(caller, command.body);
        } catch (const std::exception& failure) {
            outcome = backend_.refusal_for(failure);
        }

        outbox_.answer(answer_of(command.id, std::move(outcome)));
        done();
    }

    Backend& backend_;
    Outbox outbox_;
    std::shared_ptr<app::Visitor> visitor_;
    Allowance allowance_;
};

}  // namespace

std::shared_ptr<net::SocketListener> make_socket_session(Backend& backend) {
    return std::make_shared<SocketSession>(backend);
}

}  // namespace sebaris::api
