#include "child_process.hpp"

#include <array>
#include <csignal>
#include <system_error>
#include <tuple>

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "sebaris/cli/limits.hpp"
#include "sebaris/cli/phrases/bot.hpp"

namespace sebaris::cli {
namespace {

struct Pipe {
    Descriptor reading;
    Descriptor writing;

    static Pipe open() {
        std::array ends{-1, -1};
        std::ignore = ::pipe2(ends.data(), O_CLOEXEC);
        return {.reading = Descriptor(ends[0]), .writing = Descriptor(ends[1])};
    }
};

/// Ends with a null, as `posix_spawn` wants.
std::vector<char*> environment_without_token() {
    std::vector<char*> kept;
    for (char** each = environ; *each != nullptr; ++each) {
        if (!std::string_view(*each).starts_with("SEBARIS_TOKEN=")) kept.push_back(*each);
    }
    kept.push_back(nullptr);
    return kept;
}

/// Gives 0, or the number of the error.
int spawn(pid_t& id, std::string command, const Descriptor& input, const Descriptor& output) {
    posix_spawn_file_actions_t files;
    ::posix_spawn_file_actions_init(&files);
    ::posix_spawn_file_actions_adddup2(&files, input.number(), STDIN_FILENO);
    ::posix_spawn_file_actions_adddup2(&files, output.number(), STDOUT_FILENO);
    // An inherited socket would keep a connection open after the bot has dropped it.
    ::posix_spawn_file_actions_addclosefrom_np(&files, STDERR_FILENO + 1);

    sigset_t restored;
    ::sigemptyset(&restored);
    ::sigaddset(&restored, SIGPIPE);
    posix_spawnattr_t attributes;
    ::posix_spawnattr_init(&attributes);
    ::posix_spawnattr_setsigdefault(&attributes, &restored);
    ::posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGDEF);

    // A program's own path may have spaces in it, which the shell would split.
    std::error_code ignored;
    const bool is_path =
        command.find('/') != std::string::npos && std::filesystem::exists(command, ignored);
    std::string shell = "/bin/sh";
    std::string flag = "-c";
    const auto words = is_path
                           ? std::vector<char*>{command.data(), nullptr}
                           : std::vector<char*>{shell.data(), flag.data(), command.data(), nullptr};

    const int error = ::posix_spawn(&id, words.front(), &files, &attributes, words.data(),
                                    environment_without_token().data());
    ::posix_spawnattr_destroy(&attributes);
    ::posix_spawn_file_actions_destroy(&files);
    return error;
}

}  // namespace

Attempt<std::unique_ptr<ChildProcess>> ChildProcess::start(const std::string& command) {
    Pipe input = Pipe::open();
    Pipe output = Pipe::open();

    pid_t id = 0;
    const bool has_pipes = input.reading.is_open() && output.reading.is_open();
    const int error = has_pipes ? spawn(id, command, input.reading, output.writing) : EMFILE;
    if (error != 0)
        return Failure{phrase::engine_unstarted(std::generic_category().message(error))};

    ::fcntl(input.writing.number(), F_SETFL, O_NONBLOCK);
    ::fcntl(output.reading.number(), F_SETFL, O_NONBLOCK);
    return std::make_unique<ChildProcess>(id, std::move(input.writing), std::move(output.reading));
}

ChildProcess::~ChildProcess() {
    input_ = Descriptor();
    // With no events asked for, this waits only for the program to close its output.
    pollfd closing{.fd = output_.number(), .events = 0, .revents = 0};
    ::poll(&closing, 1, limits::engine_exit.count());

    ::kill(-id_, SIGKILL);
    while (::waitpid(id_, nullptr, 0) < 0 && errno == EINTR) {
    }
}

void ChildProcess::write(std::string_view text) const {
    std::ignore = ::write(input_.number(), text.data(), text.size());
}

std::vector<std::string> ChildProcess::read() {
    // One read a call, so that a program that never stops talking holds up no other.
    std::array<char, 16384> chunk{};
    const ssize_t count = ::read(output_.number(), chunk.data(), chunk.size());
    has_ended_ = count == 0;

    std::vector<std::string> lines;
    for (const char byte : std::string_view(chunk.data(), std::max<ssize_t>(count, 0))) {
        if (byte == '\n' || byte == '\r') {
            lines.push_back(std::exchange(unfinished_line_, {}));
        } else if (unfinished_line_.size() < limits::engine_line_bytes) {
            unfinished_line_ += byte;
        }
    }
    return lines;
}

}  // namespace sebaris::cli
