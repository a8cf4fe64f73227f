#include "process.hpp"

#include <cctype>
#include <cerrno>
#include <csignal>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <system_error>

#include <fmt/format.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace sebaris::load {
namespace {

using namespace std::chrono_literals;

constexpr Duration time_to_stop = 15s;
/// Open files besides the sockets that are counted.
constexpr int spare_descriptors = 100;

[[noreturn]] void throw_errno(const std::string& what) {
    throw std::system_error(errno, std::generic_category(), what);
}

std::string text_of(const std::string& path) {
    std::ostringstream text;
    text << std::ifstream(path).rdbuf();
    return text.str();
}

struct Stat {
    pid_t id = 0;
    pid_t parent = 0;
    Duration own{};
    Duration reaped{};
};

/// None if there is no such process.
std::optional<Stat> stat_of(pid_t process) {
    const std::string text = text_of(fmt::format("/proc/{}/stat", process));
    if (text.empty()) return std::nullopt;

    // proc(5) numbers the fields from 1. The second is the name, which may hold anything.
    std::vector<std::string> fields(3);
    std::istringstream words(text.substr(text.rfind(')') + 1));
    for (std::string word; words >> word;) {
        fields.push_back(word);
    }

    const Duration tick = Duration(1s) / sysconf(_SC_CLK_TCK);
    const auto time = [&](int field) { return tick * std::stoll(fields.at(field)); };
    return Stat{process, std::stoi(fields.at(4)), time(14) + time(15), time(16) + time(17)};
}

Stat stat_of_living(pid_t process) {
    const auto stat = stat_of(process);
    if (!stat) throw std::runtime_error(fmt::format("there is no process {}", process));
    return *stat;
}

Duration sum_of_tree(const Stat& root, const std::vector<Stat>& all) {
    Duration sum = root.own + root.reaped;
    for (const Stat& each : all) {
        if (each.parent == root.id) sum += sum_of_tree(each, all);
    }
    return sum;
}

}  // namespace

Process::Process(std::vector<std::string> words)
    : output_file_(memfd_create("output", MFD_CLOEXEC)) {
    if (output_file_ < 0) throw_errno("cannot keep a program's output");

    std::vector<char*> arguments(words.size() + 1);
    for (std::size_t index = 0; index < words.size(); ++index) {
        arguments[index] = words[index].data();
    }

    id_ = access(arguments.front(), X_OK) == 0 ? fork() : -1;
    if (id_ < 0) throw_errno("cannot run " + words.front());

    // Both sides make the group, since either may run first.
    setpgid(id_, 0);
    if (id_ > 0) return;

    prctl(PR_SET_PDEATHSIG, SIGKILL);
    dup2(output_file_, STDOUT_FILENO);
    dup2(output_file_, STDERR_FILENO);
    execv(arguments.front(), arguments.data());
    _exit(127);
}

Process::~Process() {
    const Instant deadline = Clock::now() + time_to_stop;
    if (!exit_status()) kill(-id_, SIGTERM);

    while (!exit_status()) {
        if (Clock::now() > deadline) kill(-id_, SIGKILL);
        std::this_thread::sleep_for(5ms);
    }
    close(output_file_);
}

std::optional<int> Process::exit_status() {
    int status = 0;
    if (!exit_status_ && waitpid(id_, &status, WNOHANG) != 0) {
        exit_status_ = WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
    }
    return exit_status_;
}

std::string Process::output() const {
    return text_of(fmt::format("/proc/self/fd/{}", output_file_));
}

Duration processor_time(pid_t process) {
    return stat_of_living(process).own;
}

Duration processor_time_of_tree(pid_t root) {
    const Stat top = stat_of_living(root);

    std::vector<Stat> all;
    for (const auto& entry : std::filesystem::directory_iterator("/proc")) {
        const std::string name = entry.path().filename();
        if (std::isdigit(name.front()) == 0) continue;
        if (const auto stat = stat_of(std::stoi(name))) all.push_back(*stat);
    }
    return sum_of_tree(top, all);
}

std::int64_t resident_kb(pid_t process) {
    constexpr std::string_view label = "VmRSS:";

    const std::string text = text_of(fmt::format("/proc/{}/status", process));
    const auto found = text.find(label);
    if (found == std::string::npos) {
        throw std::runtime_error(fmt::format("process {} has ended", process));
    }
    return std::stoll(text.substr(found + label.size()));
}

void make_room_for_sockets(int sockets) {
    rlimit limit{};
    getrlimit(RLIMIT_NOFILE, &limit);
    limit.rlim_cur = limit.rlim_max;
    setrlimit(RLIMIT_NOFILE, &limit);

    if (limit.rlim_max < static_cast<rlim_t>(sockets) + spare_descriptors) {
        throw std::runtime_error(
            fmt::format("{} sockets need more than the {} open files that `ulimit -Hn` allows",
                        sockets, limit.rlim_max));
    }
}

}  // namespace sebaris::load
