// The next round of a Swiss tournament.
#pragma once

#include <cstdint>
#include <span>

#include "sebaris/pairing/history.hpp"
#include "sebaris/rules/result.hpp"

namespace sebaris::pairing {

/// Why no legal round is left.
enum class Impasse : std::uint8_t {
    /// Fewer than two players are there to be paired.
    too_few_players,
    /// Any round would have two players meet again.
    repeat,
    /// Any round without a repeat would give somebody a second bye.
    second_bye,
    /// Any round that is otherwise legal would break a limit on the first move.
    first_move,
};

/// Pairs the active players, and finds a legal round whenever there is one.
/// Those in `given_byes` get the organiser's bye instead, active or not, if they have had no bye.
/// While no round is legal, these byes are dropped one by one, the earliest entrant's first.
/// A thousand players take about a second, so call it off the I/O thread.
Result<Round, Impasse> pair_swiss(const History& history, std::span<const Player> given_byes = {});

bool has_had_bye(const History& history, Player player);

}  // namespace sebaris::pairing
