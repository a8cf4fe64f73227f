#include "members.hpp"

#include "sebaris/accounts/refusals.hpp"
#include "sebaris/accounts/sql/action_log.hpp"
#include "sebaris/accounts/sql/circles.hpp"
#include "sebaris/accounts/sql/players.hpp"

#include "refusals.hpp"

namespace sebaris::server::clubs::sql {
namespace {

/// The account, held, as it is once nobody else can change it.
std::optional<Account> hold_account_named(Connection& db, const std::string& name) {
    const auto found = accounts::sql::find_account_named(db, name);
    if (!found || !accounts::sql::hold_player(db, found->id)) return std::nullopt;
    return accounts::sql::find_account(db, found->id);
}

Touched leave(Connection& db, const Club& club, PlayerId player, bool owner) {
    if (owner && count_members(db, club.number, true) == 1) {
        if (count_members(db, club.number) > 1) return refusal::last_owner;
        return drop_club(db, club);
    }

    drop_member(db, club, player);
    return club.is_class() ? std::vector{player} : std::vector<PlayerId>();
}

std::optional<Refusal> objection_to_owner(Connection& db, const Asker& asker, const Club& club,
                                          const Account& account, Succession succession) {
    const Membership membership = membership_of(db, club.number, account.id);
    if (membership == Membership::owner) return std::nullopt;

    if (!club.is_class()) {
        if (membership == Membership::none) return refusal::no_such_member;
    } else {
        if (account.pupil && membership == Membership::none) return refusal::no_such_player;
        if (account.banned || !covers(account.role, Role::teacher)) return refusal::not_a_teacher;
        if (count_clubs_of(db, account.id) >= asker.room.clubs) return refusal::too_many_clubs;
    }

    const bool adds_one = succession == Succession::all_stay;
    if (adds_one && count_members(db, club.number, true) >= asker.room.owners)
        return refusal::too_many_owners;
    return std::nullopt;
}

/// A class has no members but its teachers and pupils, so a teacher who steps down leaves.
void step_down(Connection& db, const Club& club, PlayerId owner) {
    if (club.is_class()) return drop_member(db, club, owner);
    db.execute("UPDATE club_members SET owner = 0 WHERE club = $1 AND player = $2", club.number,
               owner);
}

}  // namespace

void put_member(Connection& db, const Club& club, PlayerId player, bool owner, WallTime now) {
    db.execute(R"(INSERT INTO club_members (club, player, owner, joined_at) VALUES ($1, $2, $3, $4)
                  ON CONFLICT (club, player) DO UPDATE SET owner = 1 WHERE excluded.owner = 1)",
               club.number, player, owner, now);
    if (club.circle) accounts::sql::join_circle(db, *club.circle, player);
}

void drop_member(Connection& db, const Club& club, PlayerId player) {
    db.execute("DELETE FROM club_members WHERE club = $1 AND player = $2", club.number, player);
    if (club.circle) accounts::sql::leave_circle(db, *club.circle, player);
    db.fire(MemberLeft{player});
}

std::vector<PlayerId> drop_club(Connection& db, const Club& club) {
    db.fire(ClubDeleting{club.number, club.is_class()});

    constexpr Sql empty_it = "DELETE FROM club_members WHERE club = $1 RETURNING player";
    auto members = db.query(empty_it, club.number).all<PlayerId>();
    db.execute("DELETE FROM clubs WHERE number = $1", club.number);
    if (!club.circle) return {};

    accounts::sql::remove_circle(db, *club.circle);
    return members;
}

int count_members(Connection& db, ClubNumber club, std::optional<bool> owner) {
    constexpr Sql sql =
        "SELECT count(*) FROM active_members WHERE club = $1 AND owner = coalesce($2, owner)";
    return static_cast<int>(db.query(sql, club, owner).number());
}

int count_clubs_of(Connection& db, PlayerId player) {
    constexpr Sql sql = "SELECT count(*) FROM active_members WHERE player = $1";
    return static_cast<int>(db.query(sql, player).number());
}

Result<Club, Refusal> join_by_code(Connection& db, const Asker& asker, const std::string& code,
                                   bool preview) {
    const auto find = [&] { return db.query({select_club, "WHERE code = $1"}, code).one(club_in); };
    const auto club = find();
    if (!club) return refusal::bad_club_code;
    if (preview) return *club;

    if (!accounts::sql::hold_player(db, asker.player())) return refusal::unauthorized;
    hold_club(db, club->number);
    if (!find()) return refusal::bad_club_code;
    if (is_member(db, club->number, asker.player())) return *club;

    if (count_clubs_of(db, asker.player()) >= asker.room.clubs) return refusal::too_many_clubs;
    if (count_members(db, club->number) >= asker.room.members) return refusal::club_full;
    put_member(db, *club, asker.player(), false, asker.now);
    return *club;
}

Touched remove_member(Connection& db, const Asker& asker, const std::string& name) {
    // In a class this takes a teacher, so no pupil leaves.
    const auto club = hold_club_for(db, asker);
    if (!club) return club.error();

    const bool by_owner = acts_as_owner(db, *club, asker.identity);
    const auto account = hold_account_named(db, name);
    if (account && account->id == asker.player()) return leave(db, *club, account->id, by_owner);
    if (!by_owner) return refusal::not_an_owner;

    if (!account) return refusal::no_such_member;

    const Membership membership = membership_of(db, club->number, account->id);
    if (membership == Membership::none) return refusal::no_such_member;
    if (membership == Membership::owner) return refusal::fellow_owner;

    if (club->is_class()) {
        if (count_clubs_of(db, account->id) == 1) return refusal::last_class;
        add_to_log(
            db, asker, *club,
            {"remove_pupil", "took " + accounts::sql::named(*account) + " out of", account->name});
    }
    return leave(db, *club, account->id, false);
}

Touched add_owner(Connection& db, const Asker& asker, const std::string& name,
                  Succession succession) {
    const auto club = hold_club_for(db, asker);
    if (!club) return club.error();

    const auto account = hold_account_named(db, name);
    if (!account) return club->is_class() ? refusal::no_such_player : refusal::no_such_member;
    if (const auto refusal = objection_to_owner(db, asker, *club, *account, succession))
        return *refusal;

    std::vector<PlayerId> touched;
    if (succession == Succession::asker_steps_down) touched = {asker.player()};
    if (succession == Succession::all_step_down) {
        constexpr Sql owners = "SELECT player FROM club_members WHERE club = $1 AND owner = 1";
        touched = db.query(owners, club->number).all<PlayerId>();
    }

    std::erase(touched, account->id);
    for (const PlayerId owner : touched) {
        step_down(db, *club, owner);
    }
    put_member(db, *club, account->id, true, asker.now);
    touched.push_back(account->id);

    if (club->is_class() || asker.right == Right::host) {
        add_to_log(db, asker, *club,
                   {"give_club", "gave " + accounts::sql::named(*account), account->name});
    }
    return touched;
}

}  // namespace sebaris::server::clubs::sql
