// The coroutine type of the use cases. It needs no event loop, so a simulation can drive it.
#pragma once

#include <coroutine>
#include <exception>
#include <functional>
#include <optional>
#include <type_traits>
#include <utility>

namespace sebaris::server {

namespace detail {

template <typename T>
struct Returned {
    void return_value(T returned) { value.emplace(std::move(returned)); }
    T take() { return std::move(*value); }

    std::optional<T> value;
};

template <>
struct Returned<void> {
    void return_void() {}
    void take() {}
};

}  // namespace detail

/// Starts when it is awaited, and always runs on the I/O thread.
///
/// g++ 12 destroys a temporary aggregate or lambda twice if it is made inside a `co_await`
/// expression: name it first.
template <typename T = void>
class [[nodiscard]] Task {
public:
    struct promise_type : detail::Returned<T> {
        struct ResumeCaller : std::suspend_always {
            void await_suspend(std::coroutine_handle<promise_type> self) noexcept {
                if (const auto waiting = self.promise().caller) waiting.resume();
            }
        };

        Task get_return_object() { return Task(Handle::from_promise(*this)); }
        std::suspend_always initial_suspend() { return {}; }
        ResumeCaller final_suspend() noexcept { return {}; }
        void unhandled_exception() { failure = std::current_exception(); }

        std::coroutine_handle<> caller;
        std::exception_ptr failure;
    };

    Task(Task&& other) noexcept : handle_(std::exchange(other.handle_, {})) {}
    Task& operator=(Task&&) = delete;
    ~Task() {
        if (handle_) handle_.destroy();
    }

    /// A task that never has to wait does not suspend its caller, so a loop of such tasks uses no
    /// stack, even where the compiler makes no tail calls.
    bool await_ready() {
        handle_.resume();
        return handle_.done();
    }
    void await_suspend(std::coroutine_handle<> caller) { handle_.promise().caller = caller; }
    T await_resume() {
        if (const auto& failure = handle_.promise().failure) std::rethrow_exception(failure);
        return handle_.promise().take();
    }

private:
    using Handle = std::coroutine_handle<promise_type>;

    explicit Task(Handle handle) : handle_(handle) {}

    Handle handle_;
};

/// Awaits a callback. `start` is given a function to call once, later, on the I/O thread.
class [[nodiscard]] Callback : public std::suspend_always {
public:
    using Start = std::function<void(std::function<void()> resume)>;

    explicit Callback(Start start) : start_(std::move(start)) {}

    void await_suspend(std::coroutine_handle<> waiting) const {
        start_([waiting] { waiting.resume(); });
    }

private:
    Start start_;
};

}  // namespace sebaris::server
