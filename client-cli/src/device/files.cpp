#include "sebaris/cli/device/files.hpp"

#include <array>
#include <cerrno>
#include <cstdlib>
#include <system_error>

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include "sebaris/cli/phrases/refusals.hpp"

namespace sebaris::cli {
namespace {

std::string last_error() {
    return std::generic_category().message(errno);
}

Descriptor open_path(const Path& path, int flags) {
    // NOLINTNEXTLINE(*-vararg): POSIX declares it so.
    return Descriptor(::open(path.c_str(), flags | O_CLOEXEC, S_IRUSR | S_IWUSR));
}

bool write_all(const Descriptor& file, std::string_view content) {
    while (!content.empty()) {
        const ssize_t count = ::write(file.number(), content.data(), content.size());
        if (count < 0 && errno != EINTR) return false;
        if (count > 0) content.remove_prefix(count);
    }
    return ::fsync(file.number()) == 0;
}

}  // namespace

Descriptor& Descriptor::operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
}

Descriptor::~Descriptor() {
    if (is_open()) ::close(number_);
}

Attempt<std::optional<std::string>> read_file(const Path& path, std::size_t limit) {
    const Descriptor file = open_path(path, O_RDONLY);
    if (!file.is_open()) {
        if (errno == ENOENT || errno == ENOTDIR) return std::optional<std::string>();
        return Failure{phrase::cannot_read({.file = path.string(), .cause = last_error()})};
    }

    std::string content;
    std::array<char, 4096> chunk{};
    while (content.size() <= limit) {
        const ssize_t count = ::read(file.number(), chunk.data(), chunk.size());
        if (count < 0)
            return Failure{phrase::cannot_read({.file = path.string(), .cause = last_error()})};
        if (count == 0) break;
        content.append(chunk.data(), count);
    }
    return std::optional(content);
}

Attempt<> write_file(const Path& path, std::string_view content) {
    std::string draft = path.string() + ".draft-XXXXXX";
    const Descriptor file(::mkstemp(draft.data()));

    if (!file.is_open() || !write_all(file, content) ||
        ::rename(draft.c_str(), path.c_str()) != 0) {
        const Failure failure{phrase::cannot_write({.file = path.string(), .cause = last_error()})};
        if (file.is_open()) ::unlink(draft.c_str());
        return failure;
    }

    // The new name is durable only once its folder is.
    const Descriptor folder =
        open_path(path.has_parent_path() ? path.parent_path() : ".", O_RDONLY);
    if (folder.is_open()) ::fsync(folder.number());
    return Done{};
}

Attempt<> make_folder(const Path& path) {
    std::error_code error;
    if (std::filesystem::create_directories(path, error)) {
        std::filesystem::permissions(path, std::filesystem::perms::owner_all, error);
    }
    if (error)
        return Failure{phrase::cannot_write({.file = path.string(), .cause = error.message()})};
    return Done{};
}

Descriptor lock_folder(const Path& path) {
    Descriptor folder = open_path(path, O_RDONLY | O_DIRECTORY);
    while (folder.is_open() && ::flock(folder.number(), LOCK_EX) != 0 && errno == EINTR) {
    }
    return folder;
}

std::optional<Descriptor> try_lock_file(const Path& path) {
    Descriptor file = open_path(path, O_RDWR | O_CREAT);
    const bool is_held_elsewhere =
        file.is_open() && ::flock(file.number(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
    if (is_held_elsewhere) return std::nullopt;
    return file;
}

}  // namespace sebaris::cli
