// How long something took, counted in buckets.
#pragma once

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdint>

namespace sebaris::server {

struct Histogram {
    using Duration = std::chrono::microseconds;

    /// Each bucket's longest duration, in microseconds. One more bucket holds the rest.
    static constexpr auto bounds = std::to_array<Duration::rep>(
        {500, 1'000, 2'500, 5'000, 10'000, 25'000, 50'000, 100'000, 250'000, 1'000'000, 5'000'000});

    void add_since(std::chrono::steady_clock::time_point start) {
        const auto took = std::chrono::ceil<Duration>(std::chrono::steady_clock::now() - start);
        ++counts.at(std::ranges::lower_bound(bounds, took.count()) - bounds.begin());
        total += took;
    }

    std::array<std::int64_t, bounds.size() + 1> counts{};
    Duration total{};
};

}  // namespace sebaris::server
