// Reports and their copies of chat, in SQL.
#pragma once

#include "sebaris/accounts/events.hpp"
#include "sebaris/core/sql/pruning.hpp"
#include "sebaris/moderation/change.hpp"
#include "sebaris/moderation/events.hpp"
#include "sebaris/protocol/reports.hpp"

namespace sebaris::server::reports::sql {

using protocol::ReportStatus;

/// Gives the report's number, which is that of the earlier one if this is a repeat. The reporter
/// may have `most_open` that wait.
Result<std::int64_t, Refusal> file_report(Connection& db, const Identity& reporter,
                                          const protocol::NewReport& report, WallTime now,
                                          int most_open);

struct ReportQuery {
    Role reader = Role::player;
    ReportStatus status = ReportStatus::open;
    /// The number of the last report of the page before.
    std::optional<std::int64_t> from;
    int limit = 0;
};

/// Open ones oldest first, and closed ones latest first.
std::vector<protocol::Report> list_reports(Connection& db, const ReportQuery& query);

moderation::Effect change_report(Connection& db, const Identity& moderator, std::int64_t number,
                                 const protocol::ReportChange& change);

std::vector<protocol::ExportedReport> reports_by(Connection& db, PlayerId reporter);

void count_open_reports(Connection& db, const moderation::Surveying& surveying);
/// Reports about the player stay whole until they are pruned. The player's words leave all others.
void forget_player(Connection& db, const accounts::AccountErased& erased);
void prune(Connection& db, Pruning& pruning);

}  // namespace sebaris::server::reports::sql
