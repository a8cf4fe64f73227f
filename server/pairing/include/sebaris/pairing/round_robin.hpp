// The rounds of a round robin, by Berger's tables.
#pragma once

#include <cstddef>

#include "sebaris/pairing/history.hpp"

namespace sebaris::pairing {

/// How many rounds it takes for all to meet; 0 for fewer than two players.
std::size_t round_robin_rounds(std::size_t players, bool is_double);

/// The round after those of `history`, which is empty once all have been paired.
/// Entrant 0 has number 1 in the table, so the entrants must not change after the first round.
/// The games of an inactive player come with their outcome, as forfeits, and they get no bye.
Round pair_round_robin(const History& history);

}  // namespace sebaris::pairing
