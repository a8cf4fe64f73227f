// Reading where players stand, to ask the rules of `ties.hpp` about them.
#pragma once

#include <map>

#include "sebaris/accounts/ties.hpp"
#include "sebaris/core/identity.hpp"
#include "sebaris/core/sql/connection.hpp"

namespace sebaris::server::accounts {

/// Who is looking. By default, someone with no login.
struct Viewer {
    PlayerId player = nobody;
    /// What their personal token carries. A login carries whatever role the account has.
    std::optional<Role> token_role;

    static Viewer of(const std::optional<Identity>& identity);

    friend auto operator<=>(const Viewer&, const Viewer&) = default;
};

namespace sql {

/// To rely on them, hold the player.
Ties ties_of(Connection& db, PlayerId player);
Ties ties_of_viewer(Connection& db, const Viewer& viewer);
std::map<PlayerId, Ties> ties_of_each(Connection& db, const std::vector<PlayerId>& players);

bool is_seen_by(Connection& db, PlayerId player, const Viewer& viewer);

/// The `one` to look for in the view `acquaintances`, which does not know how a teacher asks.
PlayerId insider(const Ties& viewer);

}  // namespace sql
}  // namespace sebaris::server::accounts
