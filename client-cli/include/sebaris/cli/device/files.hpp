// Files that survive a crash, and locks that end with their process.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "sebaris/cli/failure.hpp"
#include "sebaris/cli/limits.hpp"

namespace sebaris::cli {

using Path = std::filesystem::path;

/// None if the file does not exist. Stops reading just past `limit` bytes.
Attempt<std::optional<std::string>> read_file(const Path& path,
                                              std::size_t limit = limits::file_bytes);

/// Replaces the file whole or not at all, durably, and readable by its owner alone.
Attempt<> write_file(const Path& path, std::string_view content);

/// Makes the folder and its parents; the folder itself is private to its owner.
Attempt<> make_folder(const Path& path);

/// An open file descriptor. An `flock` on it lasts as long as it does.
class Descriptor {
public:
    explicit Descriptor(int number = -1) : number_(number) {}
    Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
    Descriptor& operator=(Descriptor&& other) noexcept;
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;
    ~Descriptor();

    int number() const { return number_; }
    bool is_open() const { return number_ >= 0; }

private:
    int number_;
};

/// Waits for the sole use of a folder. One that does not exist has nothing to guard.
Descriptor lock_folder(const Path& path);

/// Takes a lock file, which it creates. None if someone else holds it.
std::optional<Descriptor> try_lock_file(const Path& path);

}  // namespace sebaris::cli
