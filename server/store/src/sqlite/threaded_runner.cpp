#include "sqlite/threaded_runner.hpp"

#include "sqlite/transactions.hpp"
#include "store_limits.hpp"
#include "threads.hpp"

namespace sebaris::server::store {
namespace {

/// Writes gather on the I/O thread while a batch is being committed, and then go as the next one.
/// So the threads meet twice a batch, however many jobs it has.
class ThreadedRunner final : public Runner {
public:
    ThreadedRunner(OpenDatabase database, Post post)
        : lock_(std::move(database.lock)),
          io_(std::move(post)),
          writer_(std::move(database.writer)),
          readers_(std::move(database.readers)) {}

    bool submit(QueuedJob& job) override {
        return job.kind == JobKind::read ? submit_read(job) : submit_write(job);
    }

private:
    bool submit_read(QueuedJob& job) {
        if (reads_ == Database::queue_length) return false;

        ++reads_;
        readers_.give([this, &job](SqliteConnection& db) {
            run_read(db, job);
            io_.post([this, &job] {
                --reads_;
                job.finish();
            });
        });
        return true;
    }

    bool submit_write(QueuedJob& job) {
        if (writes_.size() == Database::queue_length) return false;

        writes_.push_back(&job);
        if (!writing_) schedule_batch();
        return true;
    }

    /// The commands that have already arrived get their turn first, and so join the batch.
    void schedule_batch() {
        writing_ = !writes_.empty();
        if (writing_) io_.post([this] { start_batch(); });
    }

    void start_batch() {
        const auto end = writes_.begin() + std::min(writes_.size(), Database::jobs_per_commit);
        batch_.assign(writes_.begin(), end);
        writes_.erase(writes_.begin(), end);

        writer_.give([this](SqliteConnection& db) {
            run_writes(db, batch_);
            io_.post([this] { finish_batch(); });
            db.checkpoint_if_due();
        });
    }

    void finish_batch() {
        for (QueuedJob* job : batch_) {
            job->finish();
        }
        schedule_batch();
    }

    DatabaseLock lock_;
    IoThread io_;

    std::size_t reads_ = 0;
    std::vector<QueuedJob*> writes_;
    bool writing_ = false;
    /// The writer's from `start_batch` until `finish_batch`.
    std::vector<QueuedJob*> batch_;

    // Last, so that the threads end before anything that they use. The writer closes after the
    // readers, under the lock, and so can tidy up.
    ConnectionThreads<SqliteConnection> writer_;
    ConnectionThreads<SqliteConnection> readers_;
};

}  // namespace

std::unique_ptr<Runner> make_threaded_runner(OpenDatabase database, Post post) {
    return std::make_unique<ThreadedRunner>(std::move(database), std::move(post));
}

}  // namespace sebaris::server::store
