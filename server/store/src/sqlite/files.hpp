// The files of an SQLite database: making them, and keeping them to one server and one user.
#pragma once

#include <utility>

#include "sebaris/store/sqlite.hpp"

namespace sebaris::store {

/// An open file, which is closed with this.
class Descriptor {
public:
    explicit Descriptor(int number) : number_(number) {}
    Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
    Descriptor& operator=(Descriptor&&) = delete;
    ~Descriptor();

    int number() const { return number_; }

private:
    int number_;
};

struct ClaimedFile {
    /// Absolute, with no symbolic link in it, so that every name for the file has the same lock.
    std::filesystem::path path;
    /// Other servers are kept out until it is closed, or the process ends in whatever way.
    Descriptor lock;
};

/// Takes the lock beside the database, and creates an empty file if there is none.
Result<ClaimedFile, OpenError> claim_file(const std::filesystem::path& file);

/// Takes away all access by other users, where the file system lets it.
void make_private(const std::filesystem::path& file);

bool has_write_ahead_log(const std::filesystem::path& file);

}  // namespace sebaris::store
