#include "sebaris/cli/remote/session.hpp"

#include <algorithm>

#include "sebaris/cli/device/local_game.hpp"
#include "sebaris/cli/limits.hpp"
#include "sebaris/cli/phrases/families.hpp"
#include "sebaris/cli/text/wording.hpp"

namespace sebaris::cli {
namespace {

namespace command = protocol::command;
namespace event = protocol::event;

constexpr std::int64_t hello_id = 0;

Instant now() {
    return std::chrono::steady_clock::now();
}

Failure failure_in(const event::Error& error) {
    Failure failure = refusal(error.code, error.message);
    if (const std::string exact = phrase::for_error(error.reason.value_or(""));
        error.reason && exact != error.reason) {
        failure.message = exact;
    }

    if (error.code == "busy") failure.retry_after = limits::busy_pause;
    if (error.retry_after_ms) {
        const std::chrono::milliseconds wait(*error.retry_after_ms);
        if (wait <= limits::slowest_reconnection)
            failure.retry_after = std::max(wait, limits::tick);
    }
    return failure;
}

/// Chat or an offer that came too often is the player's to repeat, and must not hold up a move.
bool is_worth_repeating(const SocketCommand& sent, const Failure& failure) {
    const bool is_talk = sent.type == command::Chat::type || sent.type == command::GetChat::type ||
                         sent.type == command::Offer::type;
    return failure.retry_after && (failure.code == "busy" || !is_talk);
}

}  // namespace

Session::Session(ServerUrl server, const std::optional<Login>& login, Listener listener,
                 Renewal renewal)
    : server_(std::move(server)),
      listener_(std::move(listener)),
      renewal_(std::move(renewal)),
      backoff_(limits::first_reconnection) {
    if (login && login->server == server_.text()) {
        token_ = login->token;
        is_guest_ = login->is_guest;
    }
}

void Session::send(SocketCommand command, OnAnswer on_answer) {
    outbox_.push_back(
        {.id = ++last_id_, .command = std::move(command), .on_answer = std::move(on_answer)});
}

void Session::pump() {
    if (!failure_ && !socket_ && now() >= resume_at_) connect();
    if (failure_ || !socket_) return;

    const Socket::Mail mail = socket_->collect();
    for (const std::string& message : mail.messages) {
        if (socket_ && !failure_) receive(message);
    }
    if (socket_ && mail.closed) lose_connection(*mail.closed);

    if (is_greeted_ && !is_front_sent_ && !outbox_.empty() && now() >= resume_at_) {
        socket_->send(outbox_.front().command.encode(outbox_.front().id));
        is_front_sent_ = true;
    }
}

void Session::connect() {
    socket_ = std::make_unique<Socket>(server_);
    socket_->send(protocol::encode(hello_id, command::Hello{token_}));
}

void Session::lose_connection(const Failure& cause) {
    if (!has_begun_ && !cause.retry_after && !failure_) failure_ = cause;

    socket_.reset();
    is_greeted_ = false;
    is_front_sent_ = false;

    // The jitter keeps a restarted server's clients from all returning in the same instant.
    const std::chrono::milliseconds jitter(random_number() % (backoff_.count() / 2));
    resume_at_ = now() + backoff_ - jitter;
    backoff_ = std::min(backoff_ * 2, limits::slowest_reconnection);
}

void Session::lose_login(const Failure& cause) {
    const auto token = has_begun_ ? renewal_() : std::nullopt;
    if (!token || token == token_) {
        failure_ = cause;
        return;
    }

    token_ = token;
    lose_connection(cause);
}

void Session::receive(const std::string& message) {
    const auto envelope = protocol::EventEnvelope::open(message);
    if (!envelope) {
        // Before the first greeting, this shows that the other end is not a Sebaris server.
        if (!has_begun_) failure_ = unreadable_answer(server_.text(), envelope.error());
        return;
    }

    const auto decoded = envelope->one_of<Event>();
    if (!decoded) return skip(*envelope, decoded.error());

    const auto& known = *decoded;
    if (!known) return;

    if (const auto* ok = std::get_if<event::Ok>(&*known)) {
        settle(ok->id, *ok);
    } else if (const auto* error = std::get_if<event::Error>(&*known)) {
        settle(error->id, failure_in(*error));
    } else if (std::holds_alternative<event::LoggedOut>(*known)) {
        lose_login(refusal("unauthorized", ""));
    } else {
        listener_.heard(*known);
    }
}

void Session::skip(const protocol::EventEnvelope& envelope, const protocol::Malformed& fault) {
    const std::string type(envelope.type());
    if (type != event::Ok::type && type != event::Error::type) {
        const auto about = envelope.body<protocol::AboutGame>();
        return listener_.skipped({.type = type, .game = about ? about->game : "", .fault = fault});
    }

    // One command is in flight at a time, and it would wait for ever for another answer.
    const Failure failure = unreadable_answer(server_.text(), fault);
    if (!is_greeted_) return greet(failure);
    if (is_front_sent_) settle(protocol::CommandId(outbox_.front().id), failure);
}

void Session::greet(const Answer& answer) {
    if (answer) {
        if (answer->token) token_ = answer->token;
        is_greeted_ = true;
        has_begun_ = true;
        backoff_ = limits::first_reconnection;

        auto waiting = std::exchange(outbox_, {});
        listener_.greeted(*answer);
        std::ranges::move(waiting, std::back_inserter(outbox_));
    } else if (answer.error().code == "members_only" || answer.error().code == "guests_off") {
        failure_ = answer.error();
    } else if (answer.error().code != "unauthorized") {
        lose_connection(answer.error());
    } else if (token_ && is_guest_ && !has_begun_) {
        token_.reset();
        socket_.reset();
    } else {
        lose_login(answer.error());
    }
}

void Session::settle(const protocol::CommandId& id, const Answer& answer) {
    if (!is_greeted_ && id == protocol::CommandId(hello_id)) return greet(answer);
    if (outbox_.empty() || id != outbox_.front().id) return;

    is_front_sent_ = false;
    if (!answer && is_worth_repeating(outbox_.front().command, answer.error())) {
        resume_at_ = now() + answer.error().retry_after.value_or(limits::busy_pause);
        return;
    }

    const OnAnswer on_answer = std::move(outbox_.front().on_answer);
    outbox_.pop_front();
    if (on_answer) on_answer(answer);
}

}  // namespace sebaris::cli
