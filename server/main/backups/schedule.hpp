// Backs an SQLite database up at intervals, on a thread of its own, and keeps the last few.
#pragma once

#include <atomic>
#include <chrono>
#include <filesystem>
#include <thread>

namespace sebaris::server {

struct BackupPlan {
    /// Empty for no backups.
    std::string folder;
    std::chrono::milliseconds interval = std::chrono::days(1);
    int kept = 7;
};

class BackupSchedule {
public:
    BackupSchedule(std::filesystem::path database, BackupPlan plan);

    /// When the last was made, in seconds since 1970, or 0.
    std::int64_t last_made_s() const { return last_made_s_; }

private:
    void run(const std::stop_token& stop);
    std::chrono::milliseconds first_wait();
    bool back_up(const std::stop_token& stop);

    std::filesystem::path database_;
    BackupPlan plan_;
    std::atomic<std::int64_t> last_made_s_ = 0;
    /// Last, so that it ends first.
    std::jthread thread_;
};

}  // namespace sebaris::server
