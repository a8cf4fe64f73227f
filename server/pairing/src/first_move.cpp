#include "first_move.hpp"

#include <algorithm>
#include <cstdlib>

namespace sebaris::pairing {

Claim claim_of(const Scorecard& card) {
    // Each game is +1 if the opponent had the first move, and else -1.
    int owed = 0;
    int last = 0;
    int before_last = 0;
    for (const Encounter& encounter : card.encounters) {
        if (encounter.is_unplayed) continue;

        before_last = last;
        last = encounter.is_first ? -1 : 1;
        owed += last;
    }

    if (std::abs(owed) >= 2) return owed > 0 ? binding_claim : -binding_claim;
    if (last == before_last) return last * binding_claim;
    return owed != 0 ? 2 * owed : last;
}

int clash_of(Claim one, Claim other) {
    return one * other > 0 ? std::min(std::abs(one), std::abs(other)) : 0;
}

Game seat_by_claims(Claimant higher, Claimant lower, std::size_t board) {
    bool is_higher_first = higher.claim > lower.claim;
    if (higher.claim == lower.claim)
        is_higher_first = higher.claim == 0 ? board % 2 == 0 : higher.claim > 0;

    if (is_higher_first) return {.first = higher.player, .second = lower.player};
    return {.first = lower.player, .second = higher.player};
}

}  // namespace sebaris::pairing
