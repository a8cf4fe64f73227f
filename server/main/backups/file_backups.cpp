#include "backups/file_backups.hpp"

#include <fstream>
#include <utility>

#include "sebaris/store/backup.hpp"
#include "sebaris/store/sqlite.hpp"

#include "runtime/log.hpp"

namespace sebaris::server {
namespace {

/// A download is held in memory.
constexpr std::uintmax_t most_downloaded_bytes = 256 << 20;

Refusal logged_as_failed(const std::string& cause) {
    log::error("no backup was made: " + cause);
    return refusal::backup_failed;
}

}  // namespace

FileBackups::FileBackups(net::EventLoop& loop, std::filesystem::path database,
                         const BackupPlan& plan)
    : database_(std::move(database)), copier_(loop, {.name = "copier", .niceness = 10}) {
    if (!plan.folder.empty()) schedule_.emplace(database_, plan);
}

std::optional<WallTime> FileBackups::last_scheduled() const {
    if (!schedule_ || schedule_->last_made_s() == 0) return std::nullopt;
    return WallTime(std::chrono::seconds(schedule_->last_made_s()));
}

Answer<std::string> FileBackups::make() {
    Result<std::string, Refusal> made = refusal::busy;
    const auto job = [&] {
        try {
            made = copy_and_read();
        } catch (const std::exception& failure) {
            made = logged_as_failed(failure.what());
        }
    };
    co_await copier_.run(job);
    co_return made;
}

Result<std::string, Refusal> FileBackups::copy_and_read() const {
    if (std::cmp_greater(store::bytes_in_use(database_), most_downloaded_bytes))
        return refusal::backup_too_large;

    // One that a crash leaves behind is replaced by the next.
    const std::string copy = store::real_path(database_).string() + ".download";
    const auto made = store::back_up(database_, copy, store::Existing::replaced, stop_.get_token());
    if (!made) return logged_as_failed(made.error().message);

    std::ifstream file(copy, std::ios::binary);
    const std::uintmax_t size = std::filesystem::file_size(copy);
    std::filesystem::remove(copy);

    std::string bytes(size, '\0');
    if (!file.read(bytes.data(), std::ssize(bytes))) return logged_as_failed("cannot read " + copy);
    return bytes;
}

}  // namespace sebaris::server
