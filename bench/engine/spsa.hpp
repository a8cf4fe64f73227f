// Tuning by simultaneous perturbation: every setting is nudged at once, each at random up or down.
#pragma once

#include <cstdint>
#include <functional>

#include "search/tuning.hpp"

namespace sebaris::ai::bench {

/// How much better the first did than the second in one trial, typically within 1 either way.
using Lead = std::function<double(const Tuning& first, const Tuning& second)>;

/// Prints the settings as it goes, in the form that `--set` takes.
void climb(const Tuning& start, int trials, std::uint64_t seed, const Lead& lead);

}  // namespace sebaris::ai::bench
