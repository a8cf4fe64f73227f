// How work gets to the threads that own connections, and back to the I/O thread.
#pragma once

#include <condition_variable>
#include <deque>
#include <mutex>
#include <span>
#include <thread>

#include "sebaris/store/opening.hpp"

namespace sebaris::server::store {

/// The event loop may outlive this, and then drops what this has posted.
class IoThread {
public:
    explicit IoThread(Post post) : post_(std::move(post)) {}

    IoThread(const IoThread&) = delete;
    IoThread& operator=(const IoThread&) = delete;

    void post(std::function<void()> action) const {
        post_([alive = std::weak_ptr(alive_), action = std::move(action)] {
            if (!alive.expired()) action();
        });
    }

private:
    Post post_;
    std::shared_ptr<const bool> alive_ = std::make_shared<bool>();
};

/// A thread for each connection, all fed from one queue. What has not begun by the end is dropped.
template <typename Db>
class ConnectionThreads {
public:
    using Work = std::function<void(Db&)>;

    explicit ConnectionThreads(std::vector<std::unique_ptr<Db>> connections)
        : connections_(std::move(connections)) {
        start();
    }

    explicit ConnectionThreads(std::unique_ptr<Db> connection) {
        connections_.push_back(std::move(connection));
        start();
    }

    void give(Work work) {
        {
            const std::scoped_lock lock(mutex_);
            queue_.push_back(std::move(work));
        }
        queued_.notify_one();
    }

private:
    void start() {
        for (const auto& connection : connections_) {
            threads_.emplace_back([this, &db = *connection](const std::stop_token& stop) {
                while (const Work work = take(stop)) {
                    work(db);
                }
            });
        }
    }

    Work take(const std::stop_token& stop) {
        std::unique_lock lock(mutex_);
        queued_.wait(lock, stop, [this] { return !queue_.empty(); });
        if (stop.stop_requested()) return nullptr;

        Work work = std::move(queue_.front());
        queue_.pop_front();
        return work;
    }

    std::vector<std::unique_ptr<Db>> connections_;
    std::mutex mutex_;
    std::condition_variable_any queued_;
    std::deque<Work> queue_;
    std::vector<std::jthread> threads_;
};

}  // namespace sebaris::server::store
