// A clock that counts only this program's work, so that other load does not change a measurement.
#pragma once

#include <chrono>
#include <ctime>

namespace sebaris::ai::bench {

using Milliseconds = std::chrono::duration<double, std::milli>;

inline Milliseconds processor_time() {
    return std::chrono::duration<double>(static_cast<double>(std::clock()) / CLOCKS_PER_SEC);
}

}  // namespace sebaris::ai::bench
