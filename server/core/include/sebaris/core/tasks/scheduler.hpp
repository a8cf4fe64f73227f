// The calendar, timers and other threads, as the use cases see them.
#pragma once

#include <functional>
#include <string_view>

#include "sebaris/core/tasks/task.hpp"
#include "sebaris/core/units.hpp"

namespace sebaris::server {

class Scheduler {
public:
    using SteadyTime = std::chrono::steady_clock::time_point;

    virtual ~Scheduler() = default;

    virtual WallTime wall_time() = 0;
    /// Never jumps, and unlike game time never stops.
    virtual SteadyTime steady_time() = 0;

    /// Calls `task` on the I/O thread after `delay`, and never before this returns.
    virtual void after(Millis delay, std::function<void()> task) = 0;

    Callback sleep(Millis delay) {
        return Callback([this, delay](auto resume) { after(delay, std::move(resume)); });
    }
};

/// One kind of work that has threads of its own, so that no kind can starve another. Each feature
/// declares and registers its own.
struct Pool {
    std::string_view name;
    /// Whether several of its jobs may run at once, where there are processors for them.
    bool is_parallel = false;
    std::size_t queue = 0;
    /// How far its threads yield a busy processor to the I/O thread.
    int niceness = 0;
};

/// Threads for work that would hold up the I/O thread, behind a bounded queue.
class Workers {
public:
    virtual ~Workers() = default;

    /// The jobs that run or wait.
    virtual std::size_t unfinished() const = 0;
    virtual bool has_room() const = 0;

    /// Calls `job`, which must not throw, on another thread, and then `done` on the I/O thread.
    virtual void submit(std::function<void()> job, std::function<void()> done) = 0;

    /// False, at once, if the queue is full.
    Task<bool> run(std::function<void()> job) {
        if (!has_room()) co_return false;

        Callback finished([&](auto resume) { submit(std::move(job), std::move(resume)); });
        co_await finished;
        co_return true;
    }
};

}  // namespace sebaris::server
