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

    void on_open(net::Socket& socket) override {
        ++backend_.meters.sockets;
        outbox_.attach(&socket);
    }

    void on_message(std::string_view text, Done done) override {
        const Wait wait = count_message();
        auto command = protocol::decode_command(text);

        if (command && !wait) {
            backend_.app.context.background.start(answer(std::move(*command), std::move(done)));
            return;
        }

        if (command) {
            reply(answer_of(command->id, TooOften{&rate::commands, *wait}));
        } else {
            reply(Error{command.error().id, "bad_message", command.error().cause});
        }
        done();
    }

    void on_binary_message() override {
        count_message();
        reply(Error{{}, "bad_message", "Send JSON in a text message, not a binary one."});
    }

    void on_close() override {
        if (outbox_.socket() != nullptr) --backend_.meters.sockets;
        seeker_news_.reset();
        visitor_->leave();
        outbox_.attach(nullptr);
    }

private:
    Wait count_message() {
        ++backend_.meters.commands;
        const Wait wait = backend_.rates.take(rate::commands, allowance_);
        if (wait && backend_.rates.take(rate::excess_commands, excess_)) {
            outbox_.socket()->close(net::CloseCode::policy_violation, "far too many messages");
        }
        return wait;
    }

    /// A client takes its seeks to stand for as long as its socket does.
    void guard_seeks() {
        const auto hear = [this](const app::Notice& notice) {
            if (!std::holds_alternative<app::notice::GivenUp>(notice) ||
                outbox_.socket() == nullptr)
                return;
            outbox_.socket()->close(net::CloseCode::try_again_later, "your seeks were withdrawn");
        };
        seeker_news_ = backend_.app.context.bus.subscribe(visitor_->account()->id, hear);
    }

    void reply(const protocol::Event& answer) {
        if (const auto* error = std::get_if<Error>(&answer))
            backend_.meters.count_refusal(error->code);
        outbox_.answer(answer);
    }

    app::Task<> answer(protocol::Command command, Done done) {
        const auto arrived = std::chrono::steady_clock::now();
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

        if (std::holds_alternative<protocol::command::Move>(command.body) &&
            std::holds_alternative<protocol::event::Ok>(outcome)) {
            backend_.meters.moves.add_since(arrived);
        }
        if (std::holds_alternative<protocol::command::Seek>(command.body) && visitor_->account())
            guard_seeks();
        reply(answer_of(command.id, std::move(outcome)));
        done();
    }

    Backend& backend_;
    Outbox outbox_;
    std::shared_ptr<app::Visitor> visitor_;
    Allowance allowance_;
    Allowance excess_;
    app::Bus::Subscription seeker_news_;
};

}  // namespace

std::shared_ptr<net::SocketListener> make_socket_session(Backend& backend) {
    return std::make_shared<SocketSession>(backend);
}

}  // namespace sebaris::api
