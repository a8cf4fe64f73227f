// Measurements as the numbers that are printed.
#pragma once

#include <algorithm>
#include <vector>

#include "patience.hpp"

namespace sebaris::load {

inline double in_seconds(Duration time) {
    return std::chrono::duration<double>(time).count();
}

inline double in_ms(Duration time) {
    return std::chrono::duration<double, std::milli>(time).count();
}

inline double in_us(Duration time) {
    return std::chrono::duration<double, std::micro>(time).count();
}

inline double ratio(auto part, auto whole) {
    return static_cast<double>(part) / static_cast<double>(whole);
}

/// Reorders `samples`, of which there must be one at least.
template <typename Sample>
Sample percentile(std::vector<Sample>& samples, double percent) {
    const double below = static_cast<double>(samples.size()) * percent / 100;
    const auto place = std::min(static_cast<std::ptrdiff_t>(below), std::ssize(samples) - 1);

    std::nth_element(samples.begin(), samples.begin() + place, samples.end());
    return samples[place];
}

}  // namespace sebaris::load
