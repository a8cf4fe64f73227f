// Wins over the computer in SQL, from their arrival to their verdict.
#pragma once

#include "sebaris/core/sql/database.hpp"
#include "sebaris/points/values.hpp"

namespace sebaris::server::points::sql {

/// Keeps the claim as pending. If the player already has a result with an equal `Win`, gives that
/// one's verdict instead. Otherwise gives none if the player has `max_pending` pending, or the
/// store holds as many as it will.
std::optional<Verdict> add_claim(Connection& db, const ClaimedWin& claim, int max_pending);

/// The `wanted` claim, or with none the oldest, if it is pending and no live server is replaying
/// it. It is now leased to `node` until `until`. A claim waits for an earlier one of the same game,
/// so that the first to be sent is paid. With nothing to lease, it writes nothing.
std::optional<ClaimedWin> lease_claim(Connection& db, const std::optional<domain::ResultId>& wanted,
                                      NodeId node, Instant now, Instant until);

/// Judges a pending claim, and leaves any other alone. One that replayed is paid into the ledger
/// and uses up its `domain::keys_of`, unless one of them is used, which makes it a duplicate.
void settle_claim(Connection& db, const domain::ResultId& id, bool replayed);

/// Keeps and judges a win that needs no replay.
void add_hosted_win(Connection& db, const ClaimedWin& claim);

std::optional<Verdict> find_verdict(Connection& db, const domain::ResultId& id);
std::optional<PlayerId> owner_of_result(Connection& db, const domain::ResultId& id);
/// Those with a number above `after`, oldest first.
std::vector<JudgedWin> wins_of(Connection& db, PlayerId player, std::int64_t after, int limit);
/// The newest first.
std::vector<JudgedWin> latest_wins_of(Connection& db, PlayerId player, std::int64_t before,
                                      int limit);

/// Voids the player's accepted and pending results: all, or the one with this id. Their keys stay
/// used. Gives how many.
int void_wins(Connection& db, PlayerId player, const std::optional<domain::ResultId>& id,
              WallTime now);

}  // namespace sebaris::server::points::sql
