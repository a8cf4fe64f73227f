// Coming into a club and going out of it, in SQL. A class's circle follows its members.
#pragma once

#include "sebaris/clubs/sql/rights.hpp"

namespace sebaris::server::clubs::sql {

// The club is held for these, and nothing is checked.

/// One who is a member already keeps their place, and becomes or stays an owner if `owner`.
void put_member(Connection& db, const Club& club, PlayerId player, bool owner, WallTime now);
void drop_member(Connection& db, const Club& club, PlayerId player);
/// Gives those who were in it, if it was a class.
std::vector<PlayerId> drop_club(Connection& db, const Club& club);

/// Of those who are owners, or of the others, or of all.
int count_members(Connection& db, ClubNumber club, std::optional<bool> owner = std::nullopt);
/// With classes. To rely on it, hold the player.
int count_clubs_of(Connection& db, PlayerId player);

/// With `preview`, it only finds the club.
Result<Club, Refusal> join_by_code(Connection& db, const Asker& asker, const std::string& code,
                                   bool preview);
/// The name may be the asker's own.
Touched remove_member(Connection& db, const Asker& asker, const std::string& name);

/// Who else owns a club once it has a new owner.
enum class Succession : std::uint8_t { all_stay, asker_steps_down, all_step_down };
Touched add_owner(Connection& db, const Asker& asker, const std::string& name,
                  Succession succession);

}  // namespace sebaris::server::clubs::sql
