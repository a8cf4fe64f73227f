// The benchmarks of pairing. Each prints its figures, and says whether they meet their targets.
#pragma once

#include <cstdint>
#include <filesystem>

namespace sebaris::pairing::bench {

/// Times every round of the largest tournaments.
bool measure_speed();

/// Has bbpPairings and this library pair the same random histories.
bool compare(const std::filesystem::path& bbp, std::uint32_t first_seed, std::uint32_t tournaments);

}  // namespace sebaris::pairing::bench
