// Puts a Gomocup engine online: it takes challenges and rematches, and plays their games.
#pragma once

#include <functional>

#include "sebaris/cli/limits.hpp"
#include "sebaris/cli/remote/server_url.hpp"
#include "sebaris/cli/text/plain.hpp"

namespace sebaris::cli {

struct BotOptions {
    /// A program's path, or else a command for the shell.
    std::string engine;
    /// The most that the engine is given for a move.
    std::chrono::milliseconds turn = limits::default_engine_turn;
    /// How many timed games are played at once, and how many engines the other games share.
    int games = limits::default_bot_games;
    std::function<void(const Line&)> log;
};

/// Plays until `should_stop`, or until the token ends. The caller must ignore SIGPIPE.
Attempt<> run_bot(const ServerUrl& server, const std::string& token, const BotOptions& options,
                  const std::function<bool()>& should_stop);

}  // namespace sebaris::cli
