// Whose turn it is to have the first move.
#pragma once

#include "scorecard.hpp"

namespace sebaris::pairing {

/// How much a player is due the first move or, below 0, the second. Only played games count.
///   3: anything else would be the third time running, or three away from even
///   2: they are one away from even
///   1: they are even, and had the other last time
using Claim = int;

inline constexpr Claim binding_claim = 3;

Claim claim_of(const Scorecard& card);

/// The strength of the claim that goes unmet if these two play, or 0 if neither does.
int clash_of(Claim one, Claim other);

struct Claimant {
    Player player = 0;
    Claim claim = 0;
};

/// Meets the stronger claim, and of two equal ones that of the `higher` in the standings.
/// If neither has a claim, the first move alternates down the boards, which count from 0.
Game seat_by_claims(Claimant higher, Claimant lower, std::size_t board);

}  // namespace sebaris::pairing
