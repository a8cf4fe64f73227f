// A backup is named `sebaris-000042-20261225T053000Z.db`, after its database. Its number says which
// is the oldest, since the calendar may have jumped.
#include "backups/schedule.hpp"

#include <algorithm>
#include <charconv>
#include <condition_variable>
#include <map>

#include <fmt/chrono.h>

#include "sebaris/store/backup.hpp"

#include "runtime/log.hpp"
#include "runtime/thread_pool.hpp"

namespace sebaris::server {
namespace {

namespace fs = std::filesystem;

using std::chrono::milliseconds;
using std::chrono::system_clock;

constexpr milliseconds retry_pause = std::chrono::minutes(10);
constexpr int niceness = 10;

/// What follows a backup's number, with 0 for any digit.
constexpr std::string_view name_ending = "-00000000T000000Z.db";

/// The backups by their numbers.
using Shelf = std::map<std::int64_t, fs::path>;

bool is_name_ending(std::string_view text) {
    const auto shape = [](char c) { return c >= '0' && c <= '9' ? '0' : c; };
    return std::ranges::equal(text, name_ending, {}, shape);
}

/// Any other file in the folder is left alone.
Shelf shelf_in(const fs::path& folder, const fs::path& database) {
    const std::string prefix = database.stem().string() + '-';

    Shelf shelf;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
        const std::string name = entry.path().filename();
        if (!name.starts_with(prefix)) continue;

        std::int64_t number = 0;
        const auto [rest, error] =
            std::from_chars(name.data() + prefix.size(), name.data() + name.size(), number);
        if (error == std::errc() && is_name_ending(rest)) shelf.emplace(number, entry.path());
    }
    return shelf;
}

}  // namespace

BackupSchedule::BackupSchedule(fs::path database, BackupPlan plan)
    : database_(std::move(database)),
      plan_(std::move(plan)),
      thread_([this](const std::stop_token& stop) { run(stop); }) {}

void BackupSchedule::run(const std::stop_token& stop) {
    add_niceness(niceness);

    std::mutex mutex;
    std::unique_lock lock(mutex);
    milliseconds wait = first_wait();
    while (!std::condition_variable_any().wait_for(lock, stop, wait,
                                                   [&] { return stop.stop_requested(); })) {
        wait = back_up(stop) ? plan_.interval : std::min(plan_.interval, retry_pause);
    }
}

/// A restart neither puts the next backup off nor pushes an old one out.
milliseconds BackupSchedule::first_wait() {
    try {
        const Shelf shelf = shelf_in(plan_.folder, database_);
        if (shelf.empty()) return {};

        const auto made =
            std::chrono::file_clock::to_sys(fs::last_write_time(shelf.rbegin()->second));
        last_made_s_ = system_clock::to_time_t(made);
        const auto age = std::chrono::floor<milliseconds>(system_clock::now() - made);
        return age < milliseconds() ? milliseconds() : plan_.interval - age;
    } catch (const fs::filesystem_error&) {
        return {};
    }
}

bool BackupSchedule::back_up(const std::stop_token& stop) {
    try {
        if (fs::create_directories(plan_.folder))
            fs::permissions(plan_.folder, fs::perms::owner_all);
        Shelf shelf = shelf_in(plan_.folder, database_);

        const std::time_t now = system_clock::to_time_t(system_clock::now());
        const std::int64_t number = shelf.empty() ? 1 : shelf.rbegin()->first + 1;
        const fs::path copy = fs::path(plan_.folder) / fmt::format("{}-{:06}-{:%Y%m%dT%H%M%SZ}.db",
                                                                   database_.stem().string(),
                                                                   number, fmt::gmtime(now));

        const auto made = store::back_up(database_, copy, store::Existing::refused, stop);
        if (!made) {
            if (!stop.stop_requested()) log::error("no backup was made: " + made.error().message);
            return false;
        }

        // Only now, so that failures cannot use up the good ones.
        for (; std::ssize(shelf) >= plan_.kept; shelf.erase(shelf.begin())) {
            fs::remove(shelf.begin()->second);
        }
        last_made_s_ = now;
        log::info("backed up to " + copy.string());
        return true;
    } catch (const fs::filesystem_error& failure) {
        log::error("cannot keep backups in " + plan_.folder + ": " + failure.code().message());
        return false;
    }
}

}  // namespace sebaris::server
