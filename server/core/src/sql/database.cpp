#include "sebaris/core/sql/database.hpp"

namespace sebaris::server {

bool Database::AwaitedJob::await_suspend(std::coroutine_handle<> waiting) {
    waiting_ = waiting;
    ++database_.waiting(kind);
    if (kind != JobKind::read) {
        time = database_.time_->note_write_begun();
        submitted_ = std::chrono::steady_clock::now();
    }

    if (database_.runner_->submit(*this)) return true;
    failure = "too many tasks are waiting for the database";
    return false;
}

void Database::AwaitedJob::await_resume() const {
    --database_.waiting(kind);
    if (kind != JobKind::read) {
        database_.time_->note_write_ended(*this);
        if (changed_rows && !failure) database_.load_.commits.add_since(submitted_);
    }

    if (met_damage) throw DamagedData("the database is damaged, so restore a backup: " + *failure);
    if (failure) throw StoreUnavailable(*failure);
}

}  // namespace sebaris::server
