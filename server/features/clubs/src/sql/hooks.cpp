#include "hooks.hpp"

#include "sebaris/accounts/events.hpp"
#include "sebaris/accounts/sql/circles.hpp"

#include "members.hpp"

namespace sebaris::server::clubs::sql {
namespace {

/// With the classes of a teacher who lacks the role.
std::vector<Club> all_clubs_of(Connection& db, PlayerId player) {
    constexpr Sql query(select_club, R"(
        WHERE number IN (SELECT club FROM club_members WHERE player = $1) ORDER BY number)");
    return db.query(query, player).all(club_in);
}

/// A club passes to its longest-standing member. A class waits for the host to find a teacher.
void replace_owner(Connection& db, const Club& club) {
    constexpr Sql eldest = R"(
        SELECT player FROM club_members JOIN players ON id = player WHERE club = $1
        ORDER BY banned_at IS NOT NULL, owner DESC, joined_at, player LIMIT 1)";
    const auto heir = db.query(eldest, club.number).one<PlayerId>();

    if (!heir) {
        drop_club(db, club);
    } else if (!club.is_class()) {
        put_member(db, club, *heir, true, club.created_at);
    }
}

void leave_clubs(Connection& db, const accounts::AccountErased& erased) {
    const bool was_pupil = db.execute("DELETE FROM real_names WHERE pupil = $1", erased.player);

    for (const Club& club : all_clubs_of(db, erased.player)) {
        if (!hold_club(db, club.number)) continue;

        drop_member(db, club, erased.player);
        if (!was_pupil) replace_owner(db, club);
    }
}

/// One who is a teacher no more is a stranger to their pupils, until they have the role again.
void follow_role(Connection& db, const accounts::RoleChanged& changed) {
    for (const Club& club : all_clubs_of(db, changed.player)) {
        if (!club.circle || !hold_club(db, club.number)) continue;

        if (is_member(db, club.number, changed.player)) {
            accounts::sql::join_circle(db, *club.circle, changed.player);
        } else {
            accounts::sql::leave_circle(db, *club.circle, changed.player);
        }
    }
}

}  // namespace

void add_hooks(Hooks& hooks) {
    hooks.add(leave_clubs);
    hooks.add(follow_role);
}

}  // namespace sebaris::server::clubs::sql
