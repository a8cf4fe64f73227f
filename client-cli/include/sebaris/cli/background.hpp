// Work on a thread of its own, so that the screen stays alive.
#pragma once

#include <chrono>
#include <functional>
#include <future>
#include <optional>
#include <stop_token>
#include <thread>
#include <utility>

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

/// Work that is done again and again in the background, such as asking a server for a list.
template <typename Outcome>
class Recurring {
public:
    using Work = std::function<Outcome(const std::stop_token&)>;

    Recurring(std::chrono::seconds pause, Work work) : pause_(pause), work_(std::move(work)) {}

    /// Begins the work if its time has come. True if `latest` has just been replaced.
    bool update() {
        const auto now = std::chrono::steady_clock::now();
        if (!running_ && now >= due_at_) running_.emplace(work_);

        auto outcome = running_ ? running_->take() : std::nullopt;
        if (!outcome) return false;

        running_.reset();
        due_at_ = std::exchange(is_outdated_, false) ? now : now + pause_;
        latest_ = *std::move(outcome);
        return true;
    }

    /// What is known may be out of date, so the work is done again without the pause.
    void hurry() {
        is_outdated_ = running_.has_value();
        due_at_ = {};
    }

    const Outcome& latest() const { return latest_; }

private:
    std::chrono::seconds pause_;
    Work work_;
    std::optional<Background<Outcome>> running_;
    std::chrono::steady_clock::time_point due_at_;
    bool is_outdated_ = false;
    Outcome latest_{};
};

}  // namespace sebaris::cli
