// Another program, spoken to in lines without ever blocking.
#pragma once

#include <memory>
#include <vector>

#include <sys/types.h>

#include "sebaris/cli/device/files.hpp"

namespace sebaris::cli {

/// Destroying it closes the program's input, and then kills it and whatever it has started.
class ChildProcess {
public:
    /// The program shares standard error, and gets no other file and no `SEBARIS_TOKEN`.
    static Attempt<std::unique_ptr<ChildProcess>> start(const std::string& command);

    ChildProcess(pid_t id, Descriptor input, Descriptor output)
        : id_(id), input_(std::move(input)), output_(std::move(output)) {}
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess(ChildProcess&&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;
    ChildProcess& operator=(ChildProcess&&) = delete;
    ~ChildProcess();

    /// What a program that has died or stopped reading does not take is dropped.
    void write(std::string_view text) const;
    /// The lines that have come since the last call, each cut to `limits::engine_line_bytes`.
    std::vector<std::string> read();
    bool has_ended() const { return has_ended_; }

private:
    pid_t id_;
    Descriptor input_;
    Descriptor output_;
    std::string unfinished_line_;
    bool has_ended_ = false;
};

}  // namespace sebaris::cli
