// What a teacher does to a pupil's account, in SQL. Only a pupil of the asker's class is found.
#pragma once

#include <map>

#include "sebaris/accounts/sql/tickets.hpp"
#include "sebaris/clubs/sql/rights.hpp"
#include "sebaris/protocol/clubs.hpp"

namespace sebaris::server::clubs {

struct Pupil {
    PlayerId id{};
    std::string login;
    std::string real_name;
    /// As the roster had it.
    std::string listed_as;
};

namespace sql {

/// A class's pupils, oldest account first. Empty for a club.
std::vector<Pupil> pupils_of(Connection& db, const Club& club);
/// The same, each held. The club must be.
std::vector<Pupil> hold_pupils(Connection& db, const Club& club);

/// Those with these login names, in that order and each once, or else the whole class.
Result<std::vector<Pupil>, Refusal> choose_pupils(Connection& db, const Asker& asker,
                                                  const protocol::PupilChoice& choice);

Touched rename_pupil(Connection& db, const Asker& asker, PlayerId id,
                     const protocol::PupilChange& change);
Touched move_pupil(Connection& db, const Asker& asker, PlayerId id,
                   const protocol::PupilMove& move);

Touched set_passwords(Connection& db, const Asker& asker,
                      const std::map<PlayerId, std::string>& hashes);
/// Cards or reset links. Each replaces the pupil's earlier one.
Touched issue_tickets(Connection& db, const Asker& asker,
                      const std::map<PlayerId, accounts::sql::Ticket>& tickets);
Touched revoke_card(Connection& db, const Asker& asker, PlayerId id);

Touched release_pupil(Connection& db, const Asker& asker, PlayerId id);
/// Releases a pupil who is held, and checks nothing.
void release_account(Connection& db, const Asker& asker, const Club& club, const Pupil& pupil);

/// Refuses to delete the account of one who is in another class too.
std::optional<Refusal> objection_to_deleting(Connection& db, const Asker& asker, PlayerId id);
/// In the transaction that deletes the account.
void log_deletion(Connection& db, const Asker& asker, const Pupil& pupil);

}  // namespace sql
}  // namespace sebaris::server::clubs
