#include "sebaris/clubs/sql/rights.hpp"

#include "sebaris/accounts/sql/action_log.hpp"
#include "sebaris/accounts/sql/roles.hpp"

#include "refusals.hpp"

namespace sebaris::server::clubs::sql {
namespace {

constexpr Lock club_lock{8};

std::optional<Club> find_club(Connection& db, const std::string& id) {
    return db.query({select_club, "WHERE id = $1"}, id).one(club_in);
}

Role role_needed(const Asker& asker, const Club& club) {
    if (asker.right == Right::contributor) return Role::player;
    if (asker.right == Right::host) return Role::host;
    return club.is_class() ? Role::teacher : Role::player;
}

}  // namespace

Club club_in(Row& row) {
    Club club;
    row.read(club.number, club.id, club.name, club.code, club.circle, club.created_at);
    return club;
}

bool hold_club(Connection& db, ClubNumber club) {
    db.hold(club_lock, static_cast<std::int64_t>(club));
    return db.query("SELECT 1 FROM clubs WHERE number = $1", club).exists();
}

bool acts_as_owner(Connection& db, const Club& club, const Identity& identity) {
    if (club.is_class() && !covers(identity.role(), Role::teacher)) return false;
    return membership_of(db, club.number, identity.account.id) == Membership::owner;
}

Result<Club, Refusal> club_for(Connection& db, const Asker& asker) {
    const auto club = find_club(db, asker.club);
    if (!club) return refusal::no_such_club;
    if (asker.right == Right::host) return *club;

    if (asker.right <= Right::member) {
        const bool is_member = sql::is_member(db, club->number, asker.player());
        if (!is_member || (club->is_class() && !asker.may_see_classes()))
            return refusal::not_a_member;
        return *club;
    }

    if (!acts_as_owner(db, *club, asker.identity)) return refusal::not_an_owner;
    if (asker.right == Right::teacher && !club->is_class()) return refusal::not_a_class;
    return *club;
}

Result<Club, Refusal> hold_club_for(Connection& db, const Asker& asker) {
    // The right is checked before the locks too, so that an outsider's request takes none.
    const auto club = club_for(db, asker);
    if (!club) return club.error();

    const Role needed = role_needed(asker, *club);
    if (const auto refusal = accounts::sql::objection_to_actor(db, asker.identity, needed))
        return *refusal;

    hold_club(db, club->number);
    return club_for(db, asker);
}

void add_to_log(Connection& db, const Asker& asker, const Club& club, const LogLine& line) {
    accounts::sql::log_action(db, asker.identity,
                              {.at = asker.now,
                               .text = line.text + " \"" + club.name + "\" (" + club.id + ')',
                               .verb = line.verb,
                               .subject = line.subject,
                               .detail = club.name});
}

}  // namespace sebaris::server::clubs::sql
