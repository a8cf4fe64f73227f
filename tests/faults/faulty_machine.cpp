// For LD_PRELOAD: a disk and clocks that fail when tests/end-to-end/support/machine.js says so.
#include <array>
#include <atomic>
#include <cerrno>
#include <climits>
#include <csignal>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <mutex>

#include <dlfcn.h>
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/sendfile.h>
#include <sys/stat.h>
#include <unistd.h>

namespace {

/// The file that `FAULTY_MACHINE` names, which the test changes while the program runs.
/// All zeros is a sound machine.
struct Switches {
    using Switch = std::atomic<std::int64_t>;

    /// The disk is full from this write on, counting down to 1.
    Switch writes_to_full_disk;
    Switch syncs_fail;
    /// The program is killed half way through this write, or before this sync, counting down to 1.
    Switch calls_to_kill;
    /// What it is killed with in place of SIGKILL.
    Switch kill_signal;
    /// Each sync leaves a copy of its file, `NAME.synced`: what a power cut would spare.
    Switch keeps_synced_copies;
    Switch wall_clock_shift_s;
    Switch steady_clock_shift_s;
};

/// Mapped, so that reading it takes no descriptor. Null until the library has been set up.
Switches* switches = nullptr;

[[gnu::constructor]] void map_switches() {
    const char* name = std::getenv("FAULTY_MACHINE");
    const int file = name != nullptr ? open(name, O_RDWR) : -1;
    void* memory = mmap(nullptr, sizeof(Switches), PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
    if (memory == MAP_FAILED) {
        std::perror("FAULTY_MACHINE must name the file of switches");
        std::abort();
    }

    close(file);
    switches = static_cast<Switches*>(memory);
}

/// The function that `ours` stands in front of.
template <typename Function>
Function* real(Function* /*ours*/, const char* name) {
    return reinterpret_cast<Function*>(dlsym(RTLD_NEXT, name));
}

/// Takes a step towards 1, and says whether it was there already. At 0 it is off.
bool has_run_out(Switches::Switch& countdown) {
    std::int64_t left = countdown;
    if (left > 1) countdown.compare_exchange_strong(left, left - 1);
    return left == 1;
}

void kill_self() {
    const auto other = static_cast<int>(switches->kill_signal);
    raise(other != 0 ? other : SIGKILL);
}

int failure(int cause) {
    errno = cause;
    return -1;
}

/// Reads through the program's own descriptor: closing a second one would release its locks.
void keep_copy(int file) {
    struct stat status{};
    if (fstat(file, &status) != 0 || !S_ISREG(status.st_mode)) return;

    using Path = std::array<char, PATH_MAX>;
    const auto path_of = [](const char* format, auto argument) {
        Path path{};
        if (std::snprintf(path.data(), path.size(), format, argument) < 0) std::abort();
        return path;
    };
    Path name{};
    if (readlink(path_of("/proc/self/fd/%d", file).data(), name.data(), name.size() - 1) < 0) {
        std::abort();
    }

    const Path draft = path_of("%s.syncing", name.data());
    const int copy = creat(draft.data(), S_IRUSR | S_IWUSR);
    for (off_t copied = 0; copied < status.st_size;) {
        if (sendfile(copy, file, &copied, status.st_size - copied) <= 0) std::abort();
    }
    close(copy);
    if (std::rename(draft.data(), path_of("%s.synced", name.data()).data()) != 0) std::abort();
}

int sync_by(int (*sync)(int), int file) {
    if (has_run_out(switches->calls_to_kill)) kill_self();
    if (switches->syncs_fail != 0) return failure(EIO);

    if (switches->keeps_synced_copies != 0) keep_copy(file);
    return sync(file);
}

}  // namespace

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): the C library's are reserved.
extern "C" {

/// SQLite writes with nothing else. Overwriting takes room too, as on a copy-on-write file system.
ssize_t pwrite64(int file, const void* bytes, size_t size, off64_t offset) {
    static const auto write = real(pwrite64, "pwrite64");

    if (has_run_out(switches->writes_to_full_disk)) return failure(ENOSPC);
    if (has_run_out(switches->calls_to_kill)) {
        write(file, bytes, size / 2, offset);
        kill_self();
    }
    return write(file, bytes, size, offset);
}

int fsync(int file) {
    static const auto sync = real(fsync, "fsync");
    return sync_by(sync, file);
}

int fdatasync(int file) {
    static const auto sync = real(fdatasync, "fdatasync");
    return sync_by(sync, file);
}

int clock_gettime(clockid_t clock, timespec* time) noexcept {
    static const auto read = real(clock_gettime, "clock_gettime");

    const int status = read(clock, time);
    if (status != 0 || switches == nullptr) return status;

    if (clock == CLOCK_REALTIME) time->tv_sec += switches->wall_clock_shift_s;
    if (clock == CLOCK_MONOTONIC) time->tv_sec += switches->steady_clock_shift_s;
    return 0;
}

/// UBSan checks a pointer by writing it to a pipe, and blames the pointer if it can open none. So a
/// pipe may go over the limit on descriptors.
int pipe(int ends[2]) noexcept {  // NOLINT(modernize-avoid-c-arrays)
    static std::mutex mutex;
    const std::scoped_lock lock(mutex);

    if (pipe2(ends, 0) == 0) return 0;

    rlimit limit{};
    getrlimit(RLIMIT_NOFILE, &limit);
    const rlimit lifted{.rlim_cur = limit.rlim_max, .rlim_max = limit.rlim_max};

    setrlimit(RLIMIT_NOFILE, &lifted);
    const int status = pipe2(ends, 0);
    setrlimit(RLIMIT_NOFILE, &limit);
    return status;
}
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
