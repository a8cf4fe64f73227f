// The computer's thinking, on a thread of its own so that the screen stays alive.
#pragma once

#include <chrono>
#include <future>
#include <optional>
#include <stop_token>
#include <thread>

#include "sebaris/ai/computer.hpp"

namespace sebaris::cli {

using Thought = Result<ai::Action, ai::NoAction>;

/// Thinks on the calling thread. Master stops after `limits::master_thinking`.
Thought think(const ai::Computer& computer, const Game& game, const std::stop_token& stop = {});

/// Thinks about one position. Destroying it gives up at once.
class Thinker {
public:
    Thinker(const ai::Computer& computer, const Game& game);

    /// Gives the thought once, if it is ready within `wait`.
    std::optional<Thought> take(std::chrono::milliseconds wait);

private:
    std::future<Thought> thought_;
    std::jthread thread_;
};

}  // namespace sebaris::cli
