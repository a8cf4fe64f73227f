// Making, changing and deleting a club, in SQL.
#pragma once

#include "sebaris/accounts/sql/command_keys.hpp"
#include "sebaris/clubs/sql/rights.hpp"
#include "sebaris/protocol/clubs.hpp"

namespace sebaris::server::clubs::sql {

/// `asker.club` is its id. With no `code` it is a class. Gives the id, which for a repeat of the
/// `key` is the first one's.
Result<std::string, Refusal> add_club(Connection& db, const Asker& asker, const std::string& name,
                                      const std::optional<std::string>& code,
                                      const std::optional<accounts::sql::CommandKey>& key);

Result<protocol::Club, Refusal> change_club(Connection& db, const Asker& asker,
                                            const protocol::ClubChange& change);
std::optional<Refusal> set_code(Connection& db, const Asker& asker, const std::string& code);

/// Refuses a class that has pupils who are in no other, unless it may `release` them.
Touched delete_club(Connection& db, const Asker& asker, bool release);

}  // namespace sebaris::server::clubs::sql
