// Time, and waits that always end.
#pragma once

#include <atomic>
#include <chrono>
#include <stdexcept>
#include <string>
#include <thread>

namespace sebaris::load {

using Clock = std::chrono::steady_clock;
using Instant = Clock::time_point;
using Duration = Clock::duration;

/// What takes longer than this has failed.
constexpr Duration patience = std::chrono::minutes(2);

/// Set by a signal. Waits then throw, so that servers are stopped and their files removed.
inline std::atomic<bool> interrupted = false;

inline void throw_if_interrupted() {
    if (interrupted) throw std::runtime_error("interrupted");
}

/// Calls `pass_time` until `is_done` says true.
void wait_for(const std::string& what, const auto& is_done, const auto& pass_time) {
    const Instant deadline = Clock::now() + patience;
    while (!is_done()) {
        throw_if_interrupted();
        if (Clock::now() > deadline) throw std::runtime_error("gave up waiting for " + what);
        pass_time();
    }
}

void poll_for(const std::string& what, Duration pause, const auto& is_done) {
    wait_for(what, is_done, [pause] { std::this_thread::sleep_for(pause); });
}

}  // namespace sebaris::load
