// Who may do what in a club, in SQL. Every read and write of one begins here.
#pragma once

#include "sebaris/accounts/ties.hpp"
#include "sebaris/clubs/sql/membership.hpp"
#include "sebaris/core/identity.hpp"
#include "sebaris/core/refusal.hpp"
#include "sebaris/core/sql/connection.hpp"

namespace sebaris::server::clubs {

struct Club {
    ClubNumber number{};
    std::string id;
    std::string name;
    /// A club has a code, and a class has a circle.
    std::optional<std::string> code;
    std::optional<accounts::CircleId> circle;
    WallTime created_at;

    bool is_class() const { return circle.has_value(); }
};

enum class Right : std::uint8_t {
    /// A member, who may be a pupil even in a write.
    contributor,
    /// A write in a class takes a teacher.
    member,
    /// Of a club, or a teacher of a class.
    owner,
    /// Of a class only.
    teacher,
    /// Of the server, who need not be a member.
    host,
};

/// The quotas in force.
struct Room {
    int clubs = 0;
    int members = 0;
    int owners = 0;
    int pupils = 0;
};

/// A request about one club.
struct Asker {
    Identity identity;
    std::string club;
    /// What the request takes.
    Right right = Right::member;
    WallTime now;
    Room room;

    PlayerId player() const { return identity.account.id; }

    /// A teacher's token that does not carry the role is a stranger to their classes.
    bool may_see_classes() const {
        return identity.account.pupil || covers(identity.role(), Role::teacher);
    }
};

/// What most writes give: the players whose circles or accounts they changed, who must be told.
using Touched = Result<std::vector<PlayerId>, Refusal>;

namespace sql {

/// The start of a query for `club_in`.
constexpr const char* select_club = "SELECT number, id, name, code, circle, created_at FROM clubs";
Club club_in(Row& row);

/// Comes before any change to a club or its members, and after holding whoever asks for it. False
/// if the club is gone.
bool hold_club(Connection& db, ClubNumber club);

/// A class also takes a token that carries a teacher's role.
bool acts_as_owner(Connection& db, const Club& club, const Identity& identity);

/// For a read. Refuses one who lacks the right.
Result<Club, Refusal> club_for(Connection& db, const Asker& asker);
/// For a write. The asker's token, role and right hold until it commits.
Result<Club, Refusal> hold_club_for(Connection& db, const Asker& asker);

/// A line of the host's log, such as `deleted the pupil komet4273 (#7) in "4 Amanah"`.
struct LogLine {
    std::string verb;
    std::string text;
    /// A login name, a count, or nothing.
    std::string subject;
};
void add_to_log(Connection& db, const Asker& asker, const Club& club, const LogLine& line);

}  // namespace sql
}  // namespace sebaris::server::clubs
