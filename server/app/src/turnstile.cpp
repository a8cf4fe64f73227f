#include "sebaris/app/turnstile.hpp"

namespace sebaris::app {

Task<Turnstile::Turn> Turnstile::enter() {
    if (taken_) {
        Callback my_turn([this](auto resume) { waiting_.push_back(std::move(resume)); });
        co_await my_turn;
    }
    taken_ = true;
    co_return Turn(this);
}

void Turnstile::Leave::operator()(Turnstile* turnstile) const {
    if (turnstile->waiting_.empty()) {
        turnstile->taken_ = false;
        return;
    }

    // Through the scheduler, so that a long queue does not become a deep stack.
    turnstile->scheduler_.after({}, std::move(turnstile->waiting_.front()));
    turnstile->waiting_.pop_front();
}

}  // namespace sebaris::app
