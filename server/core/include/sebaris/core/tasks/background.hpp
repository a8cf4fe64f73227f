// Tasks that nobody awaits.
#pragma once

#include <atomic>
#include <cstddef>
#include <string_view>

#include "sebaris/core/tasks/scheduler.hpp"

namespace sebaris::server {

/// Runs tasks to their end, and knows how many are left, so that a server can stop in good order.
class Background {
public:
    using Report = std::function<void(std::string_view failure)>;
    /// Kept alive while its task runs, so the task may refer to what the function captures.
    using Chore = std::function<Task<>()>;

    /// `report` hears of each task that ends in an exception.
    Background(Scheduler& scheduler, Report report)
        : scheduler_(scheduler), report_(std::move(report)) {}

    /// Runs the task at once, until it first has to wait.
    void start(Task<> task);

    /// Runs the chore at once, and again after a pause for as long as the store is unavailable.
    void persist(Chore chore);
    /// The same, to be awaited.
    Task<> retry(Chore chore);

    /// Runs the chore at once, and then again `pause` after each time that it ends.
    void repeat(Millis pause, Chore chore);

    /// Repeats and retries nothing from now on.
    void stop() { stopping_ = true; }
    /// Safe from any thread.
    bool is_stopping() const { return stopping_; }
    bool is_idle() const { return running_ == 0; }

    void report(std::string_view failure) const { report_(failure); }

private:
    struct Detached;

    Detached run(Task<> task, std::function<void()> then);

    Scheduler& scheduler_;
    Report report_;
    std::size_t running_ = 0;
    std::atomic<bool> stopping_ = false;
};

}  // namespace sebaris::server
