// Who belongs to a club or a class, in SQL.
#pragma once

#include "sebaris/clubs/events.hpp"
#include "sebaris/core/sql/connection.hpp"

namespace sebaris::server::clubs {

/// A class's owners are its teachers.
enum class Membership : std::uint8_t { none, member, owner };

namespace sql {

std::optional<ClubNumber> number_of_club(Connection& db, const std::string& id);
bool is_a_class(Connection& db, ClubNumber club);
/// A class's members who do not teach it and are not banned, from the oldest account.
std::vector<PlayerId> unbanned_pupils_of(Connection& db, ClubNumber club);

Membership membership_of(Connection& db, ClubNumber club, PlayerId player);

inline bool is_member(Connection& db, ClubNumber club, PlayerId player) {
    return membership_of(db, club, player) != Membership::none;
}

}  // namespace sql
}  // namespace sebaris::server::clubs
