// Work on a thread of its own, so that the screen stays alive.
#pragma once

#include <chrono>
#include <future>
#include <optional>
#include <stop_token>
#include <thread>

namespace sebaris::cli {

/// Destroying it asks the work to stop, and waits for that.
template <typename Outcome>
class Background {
public:
    explicit Background(std::invocable<std::stop_token> auto work) {
        std::packaged_task<Outcome(std::stop_token)> task(std::move(work));
        outcome_ = task.get_future();
        thread_ = std::jthread(std::move(task));
    }

    /// Gives the outcome once, if it is ready within `wait`.
    std::optional<Outcome> take(std::chrono::milliseconds wait = {}) {
        if (!outcome_.valid() || outcome_.wait_for(wait) != std::future_status::ready)
            return std::nullopt;
        return outcome_.get();
    }

private:
    std::future<Outcome> outcome_;
    std::jthread thread_;
};

}  // namespace sebaris::cli
