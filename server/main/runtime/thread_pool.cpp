#include "runtime/thread_pool.hpp"

#include <algorithm>
#include <tuple>

#include <unistd.h>

namespace sebaris::server {

void add_niceness([[maybe_unused]] int niceness) {
#ifdef __linux__
    // Only Linux keeps a niceness for each thread.
    std::ignore = nice(niceness);
#endif
}

ThreadPool::ThreadPool(net::EventLoop& loop, const Pool& pool) : loop_(loop), pool_(pool) {
    // Half the processors, since a hash takes 64 MiB and an engine up to 32 MB.
    const unsigned most = std::clamp(std::thread::hardware_concurrency() / 2, 1U, 4U);
    for (unsigned count = 0; count < (pool.is_parallel ? most : 1); ++count) {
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
    add_niceness(pool_.niceness);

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
