// The backups of a running server's SQLite file: those on a schedule, and those that a host asks
// for.
#pragma once

#include "sebaris/core/backups.hpp"

#include "backups/schedule.hpp"
#include "runtime/thread_pool.hpp"

namespace sebaris::server {

class FileBackups final : public Backups {
public:
    FileBackups(net::EventLoop& loop, std::filesystem::path database, const BackupPlan& plan);

    bool are_scheduled() const override { return schedule_.has_value(); }
    std::optional<WallTime> last_scheduled() const override;

    /// One at a time: a second is refused as `busy`.
    Answer<std::string> make() override;
    /// Cuts short one that is being made.
    void stop() { stop_.request_stop(); }

private:
    Result<std::string, Refusal> copy_and_read() const;

    std::filesystem::path database_;
    std::optional<BackupSchedule> schedule_;
    std::stop_source stop_;
    ThreadPool copier_;
};

}  // namespace sebaris::server
