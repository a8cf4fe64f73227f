// Circles in SQL. A circle is a class as the other features know it: its pupils and its teachers.
//
// Each change holds its player. Once it is committed, await `announce_regrouping` for them.
#pragma once

#include "sebaris/accounts/ties.hpp"
#include "sebaris/core/sql/connection.hpp"

namespace sebaris::server::accounts {

/// For hooks: a pupil has become an ordinary player. The player is held.
struct PupilReleased {
    PlayerId player{};
};

namespace sql {

/// It has no members, and its chat is on.
CircleId add_circle(Connection& db);
/// Its members leave it.
void remove_circle(Connection& db, CircleId circle);

/// With it off, nobody chats at a game of the circle's pupils, nor they at any other.
void set_circle_chat(Connection& db, CircleId circle, bool allowed);
bool has_chat(Connection& db, CircleId circle);

/// Does nothing for a member, or for a deleted account. One that is deleted later leaves by itself.
void join_circle(Connection& db, CircleId circle, PlayerId player);
void leave_circle(Connection& db, CircleId circle, PlayerId player);

/// Makes a pupil an ordinary player, who is in no circle and takes their places on the boards.
void release_pupil(Connection& db, PlayerId pupil);

void add_circle_hooks(Hooks& hooks);

}  // namespace sql
}  // namespace sebaris::server::accounts
