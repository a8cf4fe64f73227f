// Tournaments as the API shows them.
#pragma once

#include "snapshot.hpp"

namespace sebaris::server::tournaments {

/// All but the number of its players.
protocol::TournamentSummary summary_of(const Tournament& tournament);

/// All but what depends on who asks.
protocol::Tournament describe(const Tournament& tournament, const Snapshot& snapshot, Now now);

/// `place` is from 1.
protocol::Entrant describe_place(const Snapshot& snapshot, int place, bool with_games);

protocol::Pairing describe(const Pairing& pairing, const Snapshot& snapshot);

}  // namespace sebaris::server::tournaments
