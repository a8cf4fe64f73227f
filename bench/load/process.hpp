// Child processes, and what Linux's /proc says of their cost.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <sys/types.h>

#include "patience.hpp"

namespace sebaris::load {

/// Runs in a process group of its own, which is ended with this object.
class Process {
public:
    /// The first word is the program's path.
    explicit Process(std::vector<std::string> words);
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    pid_t id() const { return id_; }

    /// None while it runs. A signal gives 128 and its number, as in a shell.
    std::optional<int> exit_status();

    /// Its standard output and standard error so far.
    std::string output() const;

private:
    int output_file_;
    pid_t id_ = 0;
    std::optional<int> exit_status_;
};

/// User and system time of all its threads.
Duration processor_time(pid_t process);

/// The same with all its descendants, the living and the reaped.
Duration processor_time_of_tree(pid_t root);

/// In units of 1,024 bytes.
std::int64_t resident_kb(pid_t process);

/// Raises this process's limit on open files, or throws if that is not enough.
void make_room_for_sockets(int sockets);

}  // namespace sebaris::load
