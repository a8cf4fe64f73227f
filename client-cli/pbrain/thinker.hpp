// The engine, given a clock and threads.
#pragma once

#include <chrono>
#include <optional>
#include <utility>
#include <vector>

#include "sebaris/ai/engine.hpp"

#include "limits.hpp"

namespace sebaris::pbrain {

using Clock = std::chrono::steady_clock;

class Thinker {
public:
    Thinker() = default;
    explicit Thinker(ai::ShouldStop is_hurried) : is_hurried_(std::move(is_hurried)) {}

    /// A move in time, unless no point may be played.
    std::optional<Point> move(const ai::Setup& setup, const Limits& limits,
                              Clock::time_point asked_at);

    /// Acts for the seat whose turn it is in the opening, until it is the other's.
    void open(Game& game, const Limits& limits, Clock::time_point deadline);

private:
    ai::Engine& engine_within(const Limits& limits);
    ai::ShouldStop at(Clock::time_point deadline) const;

    ai::ShouldStop is_hurried_;
    std::optional<ai::Engine> engine_;
    std::size_t table_bytes_ = 0;
    std::uint32_t seed_ = static_cast<std::uint32_t>(
        std::chrono::system_clock::now().time_since_epoch() / std::chrono::microseconds(1));
};

}  // namespace sebaris::pbrain
