// Random numbers that are the same on every platform.
// Frozen: see "Editions" in docs/engine.md.
#pragma once

#include <cstdint>

namespace sebaris::ai::edition1 {

/// SplitMix64.
class Random {
public:
    constexpr explicit Random(std::uint64_t seed) : state_(seed) {}

    constexpr std::uint64_t next() {
        skip(1);

        std::uint64_t bits = state_;
        bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
        bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
        return bits ^ (bits >> 31);
    }

    /// Leaves out the next `count` numbers.
    constexpr void skip(std::uint64_t count) { state_ += count * 0x9e3779b97f4a7c15; }

    /// From 0 to `bound - 1`.
    constexpr int below(int bound) {
        return static_cast<int>(((next() >> 32) * static_cast<std::uint64_t>(bound)) >> 32);
    }

    constexpr bool chance(int percent) { return below(100) < percent; }

private:
    std::uint64_t state_;
};

}  // namespace sebaris::ai::edition1
