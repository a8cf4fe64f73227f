// Clubs and their members as the API shows them, in SQL.
#pragma once

#include "sebaris/clubs/sql/rights.hpp"
#include "sebaris/core/paging.hpp"
#include "sebaris/protocol/clubs.hpp"
#include "sebaris/protocol/membership.hpp"

namespace sebaris::server::clubs::sql {

protocol::Club describe(Connection& db, const Club& club, const Identity& viewer);
Result<protocol::Club, Refusal> describe_club(Connection& db, const Asker& asker);

/// The asker's own, or for the host's right all of them.
protocol::Clubs list_clubs(Connection& db, const Asker& asker, Paging paging);

Result<protocol::ClubMembers, Refusal> list_members(Connection& db, const Asker& asker,
                                                    bool only_online, Paging paging);
/// Those whose scores and games are the club's: its members, or a class's pupils.
Result<std::vector<PlayerId>, Refusal> players_of(Connection& db, const Asker& asker);

std::vector<protocol::Membership> memberships_of(Connection& db, PlayerId player);
/// A pupil's, and then the roster's spelling if a teacher has changed it.
std::optional<std::vector<std::string>> real_names_of(Connection& db, PlayerId pupil);

}  // namespace sebaris::server::clubs::sql
