// Worker threads behind a bounded queue.
#pragma once

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>
#include <vector>

#include "sebaris/app/ports/scheduler.hpp"
#include "sebaris/net/event_loop.hpp"

namespace sebaris::server {

class ThreadPool final : public app::Workers {
public:
    struct Shape {
        unsigned threads;
        std::size_t queue;
        /// Added to the threads' niceness, so that they yield a busy processor to the I/O thread.
        int niceness;
    };

    ThreadPool(net::EventLoop& loop, Shape shape);

    bool has_room() const override { return unfinished_ < shape_.threads + shape_.queue; }
    void submit(std::function<void()> job, std::function<void()> done) override;

private:
    void work(const std::stop_token& stop);

    net::EventLoop& loop_;
    Shape shape_;
    /// Touched by the I/O thread only.
    std::size_t unfinished_ = 0;

    std::mutex mutex_;
    std::condition_variable_any has_work_;
    std::deque<std::function<void()>> queue_;
    /// Last, so that they are joined before the rest goes.
    std::vector<std::jthread> threads_;
};

}  // namespace sebaris::server
