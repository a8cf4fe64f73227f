// Between a match's score, from 0 to 1, and a difference in rating.
#pragma once

#include <algorithm>
#include <cmath>

namespace sebaris::ai::bench {

inline double elo_of(double score) {
    const double bounded = std::clamp(score, 0.001, 0.999);
    return 400 * std::log10(bounded / (1 - bounded));
}

inline double score_of(double elo) {
    return 1 / (1 + std::pow(10, -elo / 400));
}

}  // namespace sebaris::ai::bench
