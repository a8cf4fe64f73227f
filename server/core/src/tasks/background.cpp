#include "sebaris/core/tasks/background.hpp"

#include "sebaris/core/sql/database.hpp"

namespace sebaris::server {
namespace {

constexpr Millis retry_pause{500};

Task<> once(Background::Chore chore) {
    co_await chore();
}

}  // namespace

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

Background::Detached Background::run(Task<> task, std::function<void()> then) {
    ++running_;
    try {
        co_await task;
    } catch (const std::exception& failure) {
        report(failure.what());
    }
    --running_;
    if (then) then();
}

void Background::start(Task<> task) {
    run(std::move(task), {});
}

Task<> Background::retry(Chore chore) {
    while (!stopping_) {
        try {
            co_await chore();
            break;
        } catch (const StoreUnavailable& failure) {
            report(failure.what());
        }
        co_await scheduler_.sleep(retry_pause);
    }
}

void Background::persist(Chore chore) {
    start(retry(std::move(chore)));
}

void Background::repeat(Millis pause, Chore chore) {
    if (stopping_) return;

    Task<> task = once(chore);
    run(std::move(task), [this, pause, chore = std::move(chore)] {
        scheduler_.after(pause, [this, pause, chore] { repeat(pause, chore); });
    });
}

}  // namespace sebaris::server
