// Who may see, run and make a tournament, in SQL. Every request about one begins here.
#pragma once

#include "sebaris/clubs/sql/membership.hpp"
#include "sebaris/core/refusal.hpp"
#include "sebaris/core/sql/connection.hpp"

#include "values.hpp"

namespace sebaris::server::tournaments::sql {

/// Each has the rights of those before it.
enum class Right : std::uint8_t {
    /// Of a class's tournament, which does not exist to them.
    stranger,
    watcher,
    /// May rename, pause and end it.
    moderator,
    /// Its maker, an owner of its club, or a host.
    organiser,
};

Right right_in(Connection& db, const Tournament& tournament, const Asker& asker);

Result<Tournament, Refusal> tournament_seen(Connection& db, const Asker& asker);
/// For a write. The asker's token and role hold until it commits.
Result<Tournament, Refusal> hold_for(Connection& db, const Asker& asker, Right needed);

/// `role` is the one that the plan's organiser may use.
std::optional<Refusal> objection_to_making(Connection& db, const Plan& plan, Role role,
                                           int most_unfinished);

/// For a name that the asker types, which others will read.
std::optional<Refusal> objection_to_naming(Connection& db, const Asker& asker);

/// A line of the tournament's public log.
struct LogLine {
    std::string_view verb;
    std::optional<int> entrant;
    /// With its new result.
    std::optional<Pairing> pairing;
    std::optional<PairingResult> was;
};
void add_to_log(Connection& db, const Tournament& tournament, PlayerId actor, WallTime date,
                const LogLine& line);
inline void add_to_log(Connection& db, const Tournament& tournament, const Asker& asker,
                       const LogLine& line) {
    add_to_log(db, tournament, asker.player(), asker.now.date, line);
}

/// Adds a line to the host's log, if the asker's right in the tournament comes from a role.
void log_oversight(Connection& db, const Tournament& tournament, const Asker& asker,
                   const std::string& verb, const std::string& text);

}  // namespace sebaris::server::tournaments::sql
