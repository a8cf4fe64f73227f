#include "database.hpp"

#include "sebaris/app/ports/store.hpp"

#include "store_limits.hpp"

namespace sebaris::store {

Database::AwaitedJob::AwaitedJob(Database& database, Access kind,
                                 std::function<void(Connection&)> work)
    : database_(database), work_(std::move(work)) {
    access = kind;
}

bool Database::AwaitedJob::await_suspend(std::coroutine_handle<> waiting) {
    waiting_ = waiting;
    if (access != Access::read) {
        time = database_.time_.unsaved();
        ++database_.writes_begun_;
    }

    if (database_.runner_->submit(*this)) return true;
    failure = "too many tasks are waiting for the database";
    return false;
}

void Database::AwaitedJob::await_resume() const {
    if (access != Access::read) database_.note_write_ended(*this);
    if (met_damage) throw app::DamagedData(*failure);
    if (failure) throw app::StoreUnavailable(*failure);
}

Database::Database(std::unique_ptr<Runner> runner, GameTime time)
    : runner_(std::move(runner)), time_(std::move(time)), last_active_(time_.now()) {}

app::Task<> Database::heartbeat() {
    const bool rests = is_resting();
    writes_begun_by_last_heartbeat_ = writes_begun_;
    if (rests) {
        time_.run_on();
        co_return;
    }

    AwaitedJob job(*this, Access::heartbeat, [](Connection&) {});
    co_await job;
}

void Database::note_write_ended(const QueuedJob& job) {
    ++writes_ended_;
    if (job.changed_rows || job.failure) last_active_ = time_.now();

    if (job.time_saved && !job.failure) {
        time_.note_saved(job.time);
        time_.run_on();
    }
}

/// Nobody can be wronged by a broken disk until a write fails or hangs, and either ends the rest.
bool Database::is_resting() const {
    const domain::Instant now = time_.now();
    return now - last_active_ >= limits::idle_after &&
           now - time_.last_saved() < limits::idle_heartbeat &&
           writes_ended_ >= writes_begun_by_last_heartbeat_;
}

}  // namespace sebaris::store
