// The files of an SQLite database: making them, and keeping them to one server and one user.
#pragma once

#include "sebaris/store/descriptor.hpp"
#include "sebaris/store/sqlite.hpp"

namespace sebaris::server::store {

/// Other servers are kept out until these are closed, or the process ends in whatever way.
struct DatabaseLock {
    Descriptor beside;
    /// The database's own, which holds against a hard link, a mount of the file alone, and a host
    /// who removes the other. Closing it drops SQLite's locks, so it outlives the connections.
    Descriptor own;
};

struct ClaimedFile {
    /// Absolute, with no symbolic link in it, so that every name for the file has the same lock.
    std::filesystem::path path;
    DatabaseLock lock;
};

std::filesystem::path beside(const std::filesystem::path& file, const char* suffix);

enum class Missing : bool { left, created };

/// Takes the database's lock.
Result<ClaimedFile, Failure> claim_file(const std::filesystem::path& file, Missing missing);

/// Takes away all access by other users, where the file system lets it.
void make_private(const std::filesystem::path& file);

/// Whether it exists and is not empty.
bool holds_data(const std::filesystem::path& file);

bool has_write_ahead_log(const std::filesystem::path& file);

}  // namespace sebaris::server::store
