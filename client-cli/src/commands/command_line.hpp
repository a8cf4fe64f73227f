// Reads the command line against a tree of commands.
#pragma once

#include <span>

#include "commands/command.hpp"

namespace sebaris::cli {

struct Invocation {
    /// Null when `--help` or `--version` has been answered, and nothing is left to do.
    const Command* command = nullptr;
    /// The command's own, and those of the commands above it.
    Arguments arguments;
};

/// `--lang`, read ahead of the rest because help and errors are written in it.
std::optional<Language> language_in(std::span<char*> words);

Attempt<Invocation> read_command_line(const Command& program, std::span<char*> words);

}  // namespace sebaris::cli
