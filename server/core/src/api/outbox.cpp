#include "sebaris/core/api/outbox.hpp"

#include <utility>

#include "sebaris/net/limits.hpp"

namespace sebaris::server {

void Outbox::send(std::string_view event) {
    if (socket_ == nullptr) return;
    if (!holding_) return socket_->send(event);

    held_bytes_ += event.size();
    if (held_bytes_ <= net::Limits().write_queue_bytes) {
        held_.emplace_back(event);
    } else {
        close(net::CloseCode::try_again_later, "too much waited for an answer");
    }
}

void Outbox::answer(std::string_view text) {
    holding_ = false;
    held_bytes_ = 0;
    send(text);

    for (const std::string& event : std::exchange(held_, {})) {
        send(event);
    }
    if (logged_out_) close_as_logged_out();
}

void Outbox::close(net::CloseCode code, std::string_view reason) const {
    if (socket_ != nullptr) socket_->close(code, reason);
}

void Outbox::close_as_logged_out() {
    logged_out_ = true;
    if (!holding_) close(net::CloseCode::policy_violation, "logged out");
}

}  // namespace sebaris::server
