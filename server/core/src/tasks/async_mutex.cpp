#include "sebaris/core/tasks/async_mutex.hpp"

namespace sebaris::server {

Task<AsyncMutex::Guard> AsyncMutex::lock() {
    if (locked_) {
        Callback my_turn([this](auto resume) { waiting_.push_back(std::move(resume)); });
        co_await my_turn;
    }
    locked_ = true;
    co_return Guard(this);
}

void AsyncMutex::Unlock::operator()(AsyncMutex* mutex) const {
    if (mutex->waiting_.empty()) {
        mutex->locked_ = false;
        return;
    }

    // Through the scheduler, so that a long queue does not become a deep stack.
    mutex->scheduler_.after({}, std::move(mutex->waiting_.front()));
    mutex->waiting_.pop_front();
}

}  // namespace sebaris::server
