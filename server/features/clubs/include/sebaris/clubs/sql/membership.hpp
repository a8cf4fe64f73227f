// Who belongs to a club or a class, in SQL.
#pragma once

#include "sebaris/clubs/events.hpp"
#include "sebaris/core/sql/connection.hpp"

namespace sebaris::server::clubs {

/// A class's owners are its teachers.
enum class Membership : std::uint8_t { none, member, owner };

namespace sql {

Membership membership_of(Connection& db, ClubNumber club, PlayerId player);

inline bool is_member(Connection& db, ClubNumber club, PlayerId player) {
    return membership_of(db, club, player) != Membership::none;
}

}  // namespace sql
}  // namespace sebaris::server::clubs
