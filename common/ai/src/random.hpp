// Random numbers that are the same on every platform.
#pragma once

#include <cstdint>

namespace sebaris::ai {

/// SplitMix64.
class Random {
public:
    constexpr explicit Random(std::uint64_t seed) : state_(seed) {}

    /// The seed of a generator that goes on from here.
    constexpr std::uint64_t state() const { return state_; }

    constexpr std::uint64_t next() {
        state_ += 0x9e3779b97f4a7c15;

        std::uint64_t bits = state_;
        bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
        bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
        return bits ^ (bits >> 31);
    }

    /// From 0 to `bound - 1`.
    constexpr int below(int bound) {
        return static_cast<int>(((next() >> 32) * static_cast<std::uint64_t>(bound)) >> 32);
    }

    constexpr int between(int lowest, int highest) { return lowest + below(highest - lowest + 1); }
    constexpr bool chance(int percent) { return below(100) < percent; }

private:
    std::uint64_t state_;
};

}  // namespace sebaris::ai
