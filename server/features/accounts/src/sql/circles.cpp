#include "sebaris/accounts/sql/circles.hpp"

#include "sebaris/accounts/events.hpp"
#include "sebaris/accounts/sql/players.hpp"

namespace sebaris::server::accounts::sql {
namespace {

constexpr Sql leave_all_circles = "DELETE FROM circle_members WHERE player = $1";

void forget_circles(Connection& db, const AccountErased& erased) {
    db.execute(leave_all_circles, erased.player);
}

/// A teacher's link ends once they share no circle with its pupil. A host may reset anyone.
void revoke_links_between_strangers(Connection& db, PlayerId player) {
    db.execute(R"(DELETE FROM tickets
                  WHERE (player = $1 OR issuer = $1)
                      AND EXISTS (SELECT 1 FROM players WHERE id = issuer AND role <> 'host')
                      AND NOT EXISTS (SELECT 1 FROM acquaintances
                                      WHERE one = issuer AND other = tickets.player))",
               player);
}

}  // namespace

CircleId add_circle(Connection& db) {
    return CircleId{db.query("INSERT INTO circles (chat) VALUES (1) RETURNING id").number()};
}

void remove_circle(Connection& db, CircleId circle) {
    constexpr Sql members = "SELECT player FROM circle_members WHERE circle = $1 ORDER BY player";
    for (const PlayerId player : db.query(members, circle).all<PlayerId>()) {
        leave_circle(db, circle, player);
    }
    db.execute("DELETE FROM circles WHERE id = $1", circle);
}

void set_circle_chat(Connection& db, CircleId circle, bool allowed) {
    db.execute("UPDATE circles SET chat = $2 WHERE id = $1", circle, allowed);
}

bool has_chat(Connection& db, CircleId circle) {
    return db.query("SELECT 1 FROM circles WHERE id = $1 AND chat = 1", circle).exists();
}

void join_circle(Connection& db, CircleId circle, PlayerId player) {
    if (!hold_player(db, player)) return;
    db.execute("INSERT INTO circle_members (circle, player) VALUES ($1, $2) ON CONFLICT DO NOTHING",
               circle, player);
}

void leave_circle(Connection& db, CircleId circle, PlayerId player) {
    hold_player(db, player);
    db.execute("DELETE FROM circle_members WHERE circle = $1 AND player = $2", circle, player);
    revoke_links_between_strangers(db, player);
}

void release_pupil(Connection& db, PlayerId pupil) {
    constexpr Sql release = "UPDATE players SET pupil = 0 WHERE id = $1 AND pupil = 1";
    if (!hold_player(db, pupil) || !db.execute(release, pupil)) return;

    db.execute(leave_all_circles, pupil);
    db.fire(PupilReleased{pupil});
}

void add_circle_hooks(Hooks& hooks) {
    hooks.add(forget_circles);
}

}  // namespace sebaris::server::accounts::sql
