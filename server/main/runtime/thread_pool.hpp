// Worker threads behind a bounded queue.
#pragma once

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>
#include <vector>

#include "sebaris/core/tasks/scheduler.hpp"
#include "sebaris/net/event_loop.hpp"

namespace sebaris::server {

/// Makes the calling thread yield a busy processor to the I/O thread, where the system can.
void add_niceness(int niceness);

class ThreadPool final : public Workers {
public:
    ThreadPool(net::EventLoop& loop, const Pool& pool);

    std::size_t unfinished() const override { return unfinished_; }
    bool has_room() const override { return unfinished_ < threads_.size() + pool_.queue; }
    void submit(std::function<void()> job, std::function<void()> done) override;

private:
    void work(const std::stop_token& stop);

    net::EventLoop& loop_;
    Pool pool_;
    /// Touched by the I/O thread only.
    std::size_t unfinished_ = 0;

    std::mutex mutex_;
    std::condition_variable_any has_work_;
    std::deque<std::function<void()>> queue_;
    /// Last, so that they are joined before the rest goes.
    std::vector<std::jthread> threads_;
};

}  // namespace sebaris::server
