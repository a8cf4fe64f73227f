// The columns that sum up a game's log, so that lists can be filtered without reading it.
#pragma once

#include <optional>

#include "sebaris/core/sql/connection.hpp"
#include "sebaris/domain/match.hpp"

namespace sebaris::server::games::sql {

/// The seat that won, or 2 for a draw. None for a game that goes on or was aborted.
std::optional<int> winner_column(const domain::Match& match);

/// Whether some games are from a release that kept no summaries.
bool has_unsummarised_games(Connection& db);
/// Fills in a few of them, the newest first.
void summarise_some_games(Connection& db);

}  // namespace sebaris::server::games::sql
