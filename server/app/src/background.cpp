#include "sebaris/app/background.hpp"

namespace sebaris::app {

/// A coroutine that frees itself when it ends.
struct Background::Detached {
    struct promise_type {
        Detached get_return_object() { return {}; }
        std::suspend_never initial_suspend() { return {}; }
        std::suspend_never final_suspend() noexcept { return {}; }
        void return_void() {}
        void unhandled_exception() { std::terminate(); }
    };
};

Background::Detached Background::run(Task<> task) {
    ++running_;
    try {
        co_await task;
    } catch (const std::exception& failure) {
        report(failure.what());
    }
    --running_;
}

void Background::start(Task<> task) {
    run(std::move(task));
}

}  // namespace sebaris::app
