#include "sqlite/threaded_runner.hpp"

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

#include "sqlite/transactions.hpp"
#include "store_limits.hpp"

namespace sebaris::store {
namespace {

/// A thread for each connection, all fed from one queue. What has not begun by the end is dropped.
class ConnectionThreads {
public:
    using Work = std::function<void(SqliteConnection&)>;

    explicit ConnectionThreads(std::span<const std::unique_ptr<SqliteConnection>> connections) {
        for (const auto& connection : connections) {
            threads_.emplace_back([this, &db = *connection](const std::stop_token& stop) {
                while (const Work work = take(stop)) {
                    work(db);
                }
            });
        }
    }

    void give(Work work) {
        {
            const std::scoped_lock lock(mutex_);
            queue_.push_back(std::move(work));
        }
        queued_.notify_one();
    }

private:
    Work take(const std::stop_token& stop) {
        std::unique_lock lock(mutex_);
        queued_.wait(lock, stop, [this] { return !queue_.empty(); });
        if (stop.stop_requested()) return nullptr;

        Work work = std::move(queue_.front());
        queue_.pop_front();
        return work;
    }

    std::mutex mutex_;
    std::condition_variable_any queued_;
    std::deque<Work> queue_;
    std::vector<std::jthread> threads_;
};

/// Writes gather on the I/O thread while a batch is being committed, and then go as the next one.
/// So the threads meet twice a batch, however many jobs it has.
class ThreadedRunner final : public Runner {
public:
    ThreadedRunner(OpenDatabase database, Post post)
        : database_(std::move(database)),
          post_(std::move(post)),
          writer_({&database_.writer, 1}),
          readers_(database_.readers) {}

    bool submit(QueuedJob& job) override {
        return job.access == Access::read ? submit_read(job) : submit_write(job);
    }

private:
    bool submit_read(QueuedJob& job) {
        if (reads_ == limits::queued_reads) return false;

        ++reads_;
        readers_.give([this, &job](SqliteConnection& db) {
            run_read(db, job);
            on_io_thread([this, &job] {
                --reads_;
                job.finish();
            });
        });
        return true;
    }

    bool submit_write(QueuedJob& job) {
        if (writes_.size() == limits::queued_writes) return false;

        writes_.push_back(&job);
        if (!writing_) schedule_batch();
        return true;
    }

    /// The commands that have already arrived get their turn first, and so join the batch.
    void schedule_batch() {
        writing_ = !writes_.empty();
        if (writing_) on_io_thread([this] { start_batch(); });
    }

    void start_batch() {
        const auto end = writes_.begin() + std::min(writes_.size(), limits::jobs_per_commit);
        batch_.assign(writes_.begin(), end);
        writes_.erase(writes_.begin(), end);

        writer_.give([this](SqliteConnection& db) {
            run_writes(db, batch_);
            on_io_thread([this] { finish_batch(); });
            db.checkpoint_if_due();
        });
    }

    void finish_batch() {
        for (QueuedJob* job : batch_) {
            job->finish();
        }
        schedule_batch();
    }

    /// The event loop may outlive the runner, with some of these still in it.
    void on_io_thread(std::function<void()> action) const {
        post_([alive = std::weak_ptr(alive_), action = std::move(action)] {
            if (!alive.expired()) action();
        });
    }

    OpenDatabase database_;
    Post post_;
    std::shared_ptr<const bool> alive_ = std::make_shared<bool>();

    std::size_t reads_ = 0;
    std::vector<QueuedJob*> writes_;
    bool writing_ = false;
    /// The writer's from `start_batch` until `finish_batch`.
    std::vector<QueuedJob*> batch_;

    // Last, so that the threads end before anything that they use.
    ConnectionThreads writer_;
    ConnectionThreads readers_;
};

}  // namespace

std::unique_ptr<Runner> make_threaded_runner(OpenDatabase database, Post post) {
    return std::make_unique<ThreadedRunner>(std::move(database), std::move(post));
}

}  // namespace sebaris::store
