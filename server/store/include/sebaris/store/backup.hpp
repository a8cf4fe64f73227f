// Copies of an SQLite database: making them, and going back to one.
#pragma once

#include <filesystem>
#include <stop_token>

#include "sebaris/store/opening.hpp"

namespace sebaris::server::store {

enum class Existing : bool { refused, replaced };

struct Contents {
    std::int64_t accounts = 0;
    std::int64_t games = 0;
};

/// Only reads the database, so a server may be using it. The copy is one snapshot, and gets its
/// name only once it has been checked and is on disk.
Result<Contents, Failure> back_up(const std::filesystem::path& database,
                                  const std::filesystem::path& copy, Existing existing,
                                  const std::stop_token& stop = {});

/// About the size of a backup. The file itself keeps the room of all that has been deleted.
std::int64_t bytes_in_use(const std::filesystem::path& database);

struct Restored {
    Contents contents;
    /// Where the database that was replaced is now.
    std::optional<std::filesystem::path> set_aside;
};

/// Refuses while a server is using the database. One that it replaces is kept under another name.
/// If it is killed, the database is either the old one or the new one, whole.
Result<Restored, Failure> restore(const std::filesystem::path& copy,
                                  const std::filesystem::path& database, Existing existing);

}  // namespace sebaris::server::store
