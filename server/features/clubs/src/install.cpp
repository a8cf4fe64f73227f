#include "sebaris/clubs/install.hpp"

#include "sebaris/accounts/events.hpp"
#include "sebaris/accounts/sql/circles.hpp"

#include "api/routes.hpp"
#include "sql/members.hpp"

namespace sebaris::server::clubs {
namespace {

/// With the classes of a teacher who lacks the role.
std::vector<Club> all_clubs_of(Connection& db, PlayerId player) {
    constexpr Sql query(sql::select_club, R"(
        WHERE number IN (SELECT club FROM club_members WHERE player = $1) ORDER BY number)");
    return db.query(query, player).all(sql::club_in);
}

/// A club passes to its longest-standing member. A class waits for the host to find a teacher.
void replace_owner(Connection& db, const Club& club) {
    constexpr Sql eldest = R"(
        SELECT player FROM club_members JOIN players ON id = player WHERE club = $1
        ORDER BY banned_at IS NOT NULL, owner DESC, joined_at, player LIMIT 1)";
    const auto heir = db.query(eldest, club.number).one<PlayerId>();

    if (!heir) {
        sql::drop_club(db, club);
    } else if (!club.is_class()) {
        sql::put_member(db, club, *heir, true, club.created_at);
    }
}

void leave_clubs(Connection& db, const accounts::AccountErased& erased) {
    const bool was_pupil = db.execute("DELETE FROM real_names WHERE pupil = $1", erased.player);

    for (const Club& club : all_clubs_of(db, erased.player)) {
        if (!sql::hold_club(db, club.number)) continue;

        sql::drop_member(db, club, erased.player);
        if (!was_pupil) replace_owner(db, club);
    }
}

/// One who is a teacher no more is a stranger to their pupils, until they have the role again.
void follow_role(Connection& db, const accounts::RoleChanged& changed) {
    for (const Club& club : all_clubs_of(db, changed.player)) {
        if (!club.circle || !sql::hold_club(db, club.number)) continue;

        if (sql::is_member(db, club.number, changed.player)) {
            accounts::sql::join_circle(db, *club.circle, changed.player);
        } else {
            accounts::sql::leave_circle(db, *club.circle, changed.player);
        }
    }
}

std::vector<protocol::Membership> memberships_of(Connection& db, PlayerId player) {
    constexpr Sql query = R"(SELECT id, name, circle IS NOT NULL, owner, joined_at
                             FROM club_members JOIN clubs ON number = club
                             WHERE player = $1 ORDER BY number)";

    std::vector<protocol::Membership> memberships;
    db.query(query, player).each([&](Row& row) {
        protocol::Membership& each = memberships.emplace_back();
        row.read(each.id, each.name, each.class_, each.owner);
        each.joined_at = text_of(row.next<WallTime>());
    });
    return memberships;
}

std::optional<std::vector<std::string>> real_names_of(Connection& db, PlayerId pupil) {
    std::optional<std::vector<std::string>> names;
    db.query("SELECT real_name, listed_as FROM real_names WHERE pupil = $1", pupil)
        .each([&](Row& row) {
            names.emplace(2);
            row.read(names->front(), names->back());
            if (names->front() == names->back()) names->pop_back();
        });
    return names;
}

Task<> export_clubs(Context& context, accounts::Exporting& page) {
    page.data.clubs = co_await context.database.read(memberships_of, page.account.id);
    page.data.real_names = co_await context.database.read(real_names_of, page.account.id);
}

}  // namespace

void install(Registry& registry) {
    install_club_routes(registry);
    install_pupil_routes(registry);
    install_roster_routes(registry);
    install_progress_routes(registry);

    registry.hooks.add(leave_clubs);
    registry.hooks.add(follow_role);
    registry.listeners.add(export_clubs);
}

}  // namespace sebaris::server::clubs
