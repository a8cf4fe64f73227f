#include "sqlite/files.hpp"

#include <cerrno>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

namespace sebaris::server::store {
namespace {

namespace fs = std::filesystem;

Descriptor open_or_create(const fs::path& file) {
    return Descriptor(::open(file.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR));
}

Failure cannot_write(const std::string& what, const fs::path& path, int cause) {
    const std::string user = std::to_string(::geteuid());
    std::string fix = "Mend that";
    if (cause == EACCES || cause == EPERM) {
        fix = "Give it to the server's user (chown -R " + user + ' ' + path.string() +
              ") and let that user write it. In a container, do that to what is mounted there";
    } else if (cause == ENOSPC || cause == EDQUOT) {
        fix = "Make room on the disk";
    } else if (cause == EROFS) {
        fix = "Mount it for writing";
    }
    return {"Cannot write the " + what + ' ' + path.string() + ": " +
            std::generic_category().message(cause) + ". " + fix +
            ", or choose another place with --database."};
}

std::optional<Failure> objection_to(const fs::path& file) {
    std::error_code failure;
    if (file.empty() || (fs::exists(file, failure) && !fs::is_regular_file(file, failure))) {
        return Failure{"The database \"" + file.string() +
                       "\" is not a file. Give --database a file's name, such as sebaris.db."};
    }

    const fs::path folder = file.parent_path();
    if (!fs::is_directory(folder, failure) && failure != std::errc::permission_denied) {
        return Failure{"The database's folder " + folder.string() +
                       " does not exist. Create it, or choose another place with --database."};
    }

    // SQLite makes files of its own there, even if the database exists.
    if (::faccessat(AT_FDCWD, folder.c_str(), W_OK | X_OK, AT_EACCESS) != 0) {
        const int cause = errno;
        return cannot_write("database's folder", folder, cause);
    }
    return std::nullopt;
}

Failure cannot_lock(const fs::path& file, int cause) {
    if (cause == EWOULDBLOCK) {
        return {.message = "Another Sebaris server is using " + file.string() +
                           ". Stop it first, or choose another file with --database.",
                .is_in_use = true};
    }
    return {"Cannot lock " + file.string() + ": " + std::generic_category().message(cause) +
            ". Keep the database on a local disk."};
}

}  // namespace

/// Follows links, even one to a file that is not there yet.
fs::path real_path(fs::path file) {
    constexpr int max_links = 40;

    std::error_code failure;
    for (int link = 0; link < max_links && fs::is_symlink(file, failure); ++link) {
        file = file.parent_path() / fs::read_symlink(file, failure);
    }

    const fs::path absolute = fs::absolute(file, failure);
    const fs::path canonical = fs::weakly_canonical(absolute, failure);
    return failure ? absolute : canonical;
}

fs::path beside(const fs::path& file, const char* suffix) {
    return file.string() + suffix;
}

Result<ClaimedFile, Failure> claim_file(const fs::path& file, Missing missing) {
    const fs::path path = real_path(file);
    if (auto objection = objection_to(path)) return *std::move(objection);

    // The lock file is never removed: two servers could then each lock a file of that name.
    const fs::path lock_path = beside(path, ".lock");
    Descriptor lock = open_or_create(lock_path);
    if (const int cause = errno; lock.number() < 0) return cannot_write("file", lock_path, cause);
    if (::flock(lock.number(), LOCK_EX | LOCK_NB) != 0) return cannot_lock(path, errno);

    std::error_code unknown;
    if (missing == Missing::left && !fs::exists(path, unknown)) {
        return ClaimedFile{path, {std::move(lock), Descriptor(-1)}};
    }

    // SQLite would let every user read it, and gives its other files the mode of this one.
    Descriptor database = open_or_create(path);
    if (const int cause = errno; database.number() < 0) return cannot_write("file", path, cause);
#ifdef __linux__
    // Elsewhere this would get in the way of SQLite's own locks.
    if (::flock(database.number(), LOCK_EX | LOCK_NB) != 0) return cannot_lock(path, errno);
#endif
    return ClaimedFile{path, {std::move(lock), std::move(database)}};
}

void make_private(const fs::path& file) {
    for (const char* suffix : {"", "-wal", "-shm"}) {
        std::error_code ignored;
        fs::permissions(beside(file, suffix), fs::perms::group_all | fs::perms::others_all,
                        fs::perm_options::remove, ignored);
    }
}

bool holds_data(const fs::path& file) {
    return fs::exists(file) && !fs::is_empty(file);
}

bool has_write_ahead_log(const fs::path& file) {
    std::error_code ignored;
    return fs::exists(beside(file, "-wal"), ignored);
}

}  // namespace sebaris::server::store
