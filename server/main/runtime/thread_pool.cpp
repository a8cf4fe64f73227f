#include "runtime/thread_pool.hpp"

#include <tuple>

#include <unistd.h>

namespace sebaris::server {

void add_niceness([[maybe_unused]] int niceness) {
#ifdef __linux__
    // Only Linux keeps a niceness for each thread.
    std::ignore = nice(niceness);
#endif
}

ThreadPool::ThreadPool(net::EventLoop& loop, Shape shape) : loop_(loop), shape_(shape) {
    for (unsigned count = 0; count < shape.threads; ++count) {
        threads_.emplace_back([this](const std::stop_token& stop) { work(stop); });
    }
}

void ThreadPool::submit(std::function<void()> job, std::function<void()> done) {
    ++unfinished_;
    auto finish = [this, done = std::move(done)] {
        --unfinished_;
        done();
    };

    const std::scoped_lock lock(mutex_);
    queue_.emplace_back([this, job = std::move(job), finish = std::move(finish)] {
        job();
        loop_.post(finish);
    });
    has_work_.notify_one();
}

void ThreadPool::work(const std::stop_token& stop) {
    add_niceness(shape_.niceness);

    std::unique_lock lock(mutex_);
    while (has_work_.wait(lock, stop, [this] { return !queue_.empty(); }) &&
           !stop.stop_requested()) {
        const auto job = std::move(queue_.front());
        queue_.pop_front();

        lock.unlock();
        job();
        lock.lock();
    }
}

}  // namespace sebaris::server
