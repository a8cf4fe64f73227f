// The stored form of the client's files: JSON objects with a `version`.
#pragma once

#include <vector>

#include "sebaris/cli/device/journal.hpp"
#include "sebaris/cli/limits.hpp"

namespace sebaris::cli {

using Logins = std::vector<Login>;

/// Release 0.1.0's one file of progress for all who used the device. It stays, for that release.
struct ReleasedProgress {
    /// The ids of puzzles.
    std::set<std::string> solved;
    /// The names of the tips whose lessons are finished.
    std::set<std::string> lessons;
    /// Missed wins, as `learn::parse_puzzle` reads them, oldest first.
    std::vector<std::string> own_puzzles;
    /// Whether a journal has taken it in. That release drops the mark when it adds to the file.
    bool is_carried = false;
};

template <typename Stored>
constexpr std::size_t most_bytes =
    std::same_as<Stored, JournalFile> ? limits::journal_bytes : limits::file_bytes;

/// `Stored` is any type that `to_stored` takes. None if the file is missing, or was
/// damaged and is now set aside. A failure means that it is still there, and must not be
/// overwritten. The caller holds the folder's lock.
template <typename Stored>
Attempt<std::optional<Stored>> load(const Home& home, const Path& path);

std::string to_stored(const Settings& settings);
std::string to_stored(const Logins& logins);
std::string to_stored(const ReleasedProgress& progress);
std::string to_stored(const JournalFile& journal);
std::string to_stored(const LocalGame& local);

}  // namespace sebaris::cli
