// Asks bbpPairings, a program for FIDE's Dutch system, for a round.
#pragma once

#include <filesystem>
#include <optional>

#include "sebaris/pairing/history.hpp"

namespace sebaris::pairing::bench {

/// Empty if it finds no round. Throws if it does not run, or cannot read our TRF.
std::optional<Round> pair_by_bbp(const std::filesystem::path& program, const History& history,
                                 std::size_t planned_rounds);

}  // namespace sebaris::pairing::bench
