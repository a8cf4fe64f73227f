// Making a roster's pupils, in SQL.
#pragma once

#include "sebaris/clubs/sql/rights.hpp"
#include "sebaris/protocol/clubs.hpp"

namespace sebaris::server::clubs::sql {

/// What an account is made from. Any newcomer may have it.
struct NewLogin {
    /// To be tried in turn.
    std::vector<std::string> names;
    std::string password;
    std::string hash;
};

/// A row for each real name, with the login name of one who is in the class already. Refuses if the
/// others would not fit.
Result<protocol::Pupils, Refusal> match_roster(Connection& db, const Asker& asker,
                                               const std::vector<std::string>& real_names);

/// Matches again, with the class held, and makes all the others or nobody.
Result<protocol::Pupils, Refusal> enrol(Connection& db, const Asker& asker,
                                        const std::vector<std::string>& real_names,
                                        const std::vector<NewLogin>& logins);

/// The rows that have no account yet.
int count_newcomers(const protocol::Pupils& rows);

}  // namespace sebaris::server::clubs::sql
