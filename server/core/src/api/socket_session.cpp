#include "sebaris/core/api/socket_session.hpp"

#include "sebaris/core/api/costs.hpp"
#include "sebaris/core/registry.hpp"

namespace sebaris::server {
namespace {

constexpr Rate command_rate{"commands", 1'000, Millis(10)};
/// Of messages past `command_rate`. Past this too, the socket is closed.
constexpr Rate excess_rate{"commands", 5'000, Millis(10)};

/// The answer is short, but a whole game may have been read to find it.
constexpr std::size_t bytes_charged_for_refusal = 8'192;

}  // namespace

void SocketSession::set_identity(Identity identity) {
    const PlayerId player = identity.account.id;
    if (!has_ended_ && (!identity_ || account().id != player)) {
        news_ = context.bus.subscribe(player, [this](const Notice& notice) {
            parts_.for_each([&](SessionPart& part) { part.hear(notice); });
        });
    }

    // A socket is long-lived, and knows its token by the id.
    std::string().swap(identity.token.hash);
    identity_.emplace(std::move(identity));
}

void SocketSession::persist(Background::Chore chore) {
    context.background.persist(
        [self = shared_from_this(), chore = std::move(chore)] { return chore(); });
}

void SocketSession::end() {
    if (std::exchange(has_ended_, true)) return;

    news_.reset();
    parts_.for_each([](SessionPart& part) { part.end(); });
}

void SocketSession::on_open(net::Socket& socket) {
    ++context.traffic.sockets;
    address_ = socket.client().network;
    outbox.attach(&socket);
}

void SocketSession::on_close() {
    if (outbox.socket() != nullptr) --context.traffic.sockets;
    end();
    outbox.attach(nullptr);
}

void SocketSession::on_message(std::string_view text, Done done) {
    const auto refuse_for = [&](const auto&... why) {
        refuse(why...);
        done();
    };
    const auto too_often = count_message();

    const auto envelope = protocol::Envelope::open(text);
    if (!envelope) return refuse_for(envelope.error());

    const auto known = context.registry.commands.find(envelope->type());
    if (known == context.registry.commands.end()) return refuse_for(envelope->unknown_type());

    auto command = known->second.read(*this, *envelope);
    if (!command) return refuse_for(command.error());
    if (too_often) return refuse_for(envelope->id(), *too_often);

    const Access access = known->second.access;
    if (access >= Access::login && !identity_) return refuse_for(envelope->id(), refusal::no_hello);

    const bool is_stranger = access > Access::entrance && !identity_;
    auto pending = is_stranger ? once_admitted(*std::move(command)) : *std::move(command);
    context.background.start(answer(envelope->id(), std::move(pending), std::move(done)));
}

Answer<std::string> SocketSession::once_admitted(Answer<std::string> command) {
    const auto admitted = co_await context.registry.admit_socket(*this);
    if (!admitted) co_return admitted.error();
    co_return co_await command;
}

void SocketSession::on_binary_message() {
    count_message();
    refuse({.cause = "Send JSON in a text message, not a binary one."});
}

std::optional<Refusal> SocketSession::count_message() {
    ++context.traffic.commands;

    const auto refusal = context.rates.take(command_rate, allowance_);
    if (refusal && context.rates.take(excess_rate, excess_)) {
        outbox.close(net::CloseCode::policy_violation, "far too many messages");
    }
    return refusal;
}

Task<> SocketSession::answer(protocol::CommandId id, Answer<std::string> command, Done done) {
    const auto self = shared_from_this();
    auto& costs = context.service<Costs>();

    // Slowed and not refused, since a classmate's clock may be running.
    KeyedMutex::Place turn;
    if (costs.objection_to(address_)) {
        turn = co_await costs.wait_for_turn(Costs::Kind::command_on_credit, address_);
        if (outbox.socket() == nullptr) co_return done();
    }

    outbox.hold();
    try {
        const auto text = co_await command;
        costs.charge(address_,
                     outbox.held_bytes() + (text ? text->size() : bytes_charged_for_refusal));
        if (text) {
            outbox.answer(*text);
        } else {
            refuse(id, text.error());
        }
    } catch (const std::exception& failure) {
        refuse(id, context.refusal_for(failure));
    }
    done();
}

void SocketSession::refuse(const protocol::CommandId& id, const Refusal& refusal) {
    protocol::event::Error error{id, std::string(refusal.code), refusal.sentence()};
    if (refusal.wait) error.retry_after_ms = refusal.wait->count();
    if (!refusal.reason.empty()) error.reason = refusal.reason;

    context.traffic.count_refusal(refusal.code);
    outbox.answer(protocol::encode(error));
}

void SocketSession::refuse(const protocol::BadCommand& bad) {
    refuse(bad.id, {400, "bad_message", bad.cause});
}

}  // namespace sebaris::server
