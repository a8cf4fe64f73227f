#include "clubs.hpp"

#include "sebaris/accounts/sql/circles.hpp"
#include "sebaris/accounts/sql/roles.hpp"

#include "lists.hpp"
#include "members.hpp"
#include "pupils.hpp"
#include "refusals.hpp"

namespace sebaris::server::clubs::sql {
namespace {

bool is_muted(const Asker& asker) {
    return asker.identity.account.is_muted(asker.now);
}

}  // namespace

Result<std::string, Refusal> add_club(Connection& db, const Asker& asker, const std::string& name,
                                      const std::optional<std::string>& code,
                                      const std::optional<accounts::sql::CommandKey>& key) {
    const Role needed = code ? Role::player : Role::teacher;
    if (const auto refusal = accounts::sql::objection_to_actor(db, asker.identity, needed))
        return *refusal;
    if (const auto first = accounts::sql::first_answer(db, key)) return *first;
    if (is_muted(asker)) return refusal::muted_as_club_namer;
    if (count_clubs_of(db, asker.player()) >= asker.room.clubs) return refusal::too_many_clubs;

    Club club{.number = ClubNumber{db.next_serial()},
              .id = asker.club,
              .name = name,
              .code = code,
              .created_at = asker.now};
    if (!code) club.circle = accounts::sql::add_circle(db);

    db.execute(R"(INSERT INTO clubs (number, id, name, code, circle, created_at)
                  VALUES ($1, $2, $3, $4, $5, $6))",
               club.number, club.id, club.name, club.code, club.circle, club.created_at);
    put_member(db, club, asker.player(), true, asker.now);
    accounts::sql::remember_answer(db, key, club.id);

    if (club.is_class()) add_to_log(db, asker, club, {"make_class", "made the class"});
    return club.id;
}

Result<protocol::Club, Refusal> change_club(Connection& db, const Asker& asker,
                                            const protocol::ClubChange& change) {
    auto club = hold_club_for(db, asker);
    if (!club) return club.error();

    if (change.name.value_or(club->name) != club->name && is_muted(asker)) {
        return refusal::muted_as_club_namer;
    }

    if (change.chat.has_value()) {
        if (!club->circle) return refusal::not_a_class;
        accounts::sql::set_circle_chat(db, *club->circle, *change.chat);
    }
    if (change.name) {
        club->name = *change.name;
        db.execute("UPDATE clubs SET name = $2 WHERE number = $1", club->number, club->name);
    }
    return describe(db, *club, asker.identity);
}

std::optional<Refusal> set_code(Connection& db, const Asker& asker, const std::string& code) {
    const auto club = hold_club_for(db, asker);
    if (!club) return club.error();
    if (club->is_class()) return refusal::not_a_club;

    db.execute("UPDATE clubs SET code = $2 WHERE number = $1", club->number, code);
    return std::nullopt;
}

Touched delete_club(Connection& db, const Asker& asker, bool release) {
    const auto club = hold_club_for(db, asker);
    if (!club) return club.error();

    std::vector<Pupil> leavers = hold_pupils(db, *club);
    std::erase_if(leavers, [&](const Pupil& pupil) { return count_clubs_of(db, pupil.id) > 1; });
    if (!leavers.empty() && !release) return refusal::class_has_pupils;

    const std::vector<PlayerId> touched = drop_club(db, *club);
    for (const Pupil& pupil : leavers) {
        release_account(db, asker, *club, pupil);
    }

    if (club->is_class() || asker.right == Right::host)
        add_to_log(db, asker, *club, {"delete_club", "deleted"});
    return touched;
}

}  // namespace sebaris::server::clubs::sql
