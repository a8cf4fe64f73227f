// A clock that counts only this program's work, so that other load does not change a measurement.
#pragma once

#include <chrono>
#include <ctime>

#include "sebaris/ai/computer.hpp"

namespace sebaris::ai::bench {

using Milliseconds = std::chrono::duration<double, std::milli>;

inline Milliseconds processor_time() {
    return std::chrono::duration<double>(static_cast<double>(std::clock()) / CLOCKS_PER_SEC);
}

inline ShouldStop stop_after(Milliseconds time) {
    // The wall clock is far cheaper to read, and the processor's is never ahead of it.
    using Clock = std::chrono::steady_clock;
    const Milliseconds end = processor_time() + time;

    return [end, earliest = Clock::now() + Milliseconds()]() mutable {
        if (Clock::now() < earliest) return false;

        const Milliseconds left = end - processor_time();
        earliest = Clock::now() + left;
        return left <= Milliseconds();
    };
}

}  // namespace sebaris::ai::bench
