#include "pupils.hpp"

#include <set>

#include "sebaris/accounts/sql/circles.hpp"
#include "sebaris/accounts/sql/notices.hpp"
#include "sebaris/accounts/sql/players.hpp"
#include "sebaris/domain/text.hpp"

#include "members.hpp"
#include "refusals.hpp"

namespace sebaris::server::clubs::sql {
namespace {

using accounts::sql::TicketKind;

constexpr const char* select_pupil = R"(
    SELECT player, login, real_name, listed_as
    FROM active_members JOIN real_names ON pupil = player WHERE club = $1)";

Pupil pupil_in(Row& row) {
    Pupil pupil;
    row.read(pupil.id, pupil.login, pupil.real_name, pupil.listed_as);
    return pupil;
}

std::optional<Pupil> hold_pupil(Connection& db, const Club& club, PlayerId id) {
    accounts::sql::hold_player(db, id);
    return db.query({select_pupil, "AND player = $2"}, club.number, id).one(pupil_in);
}

/// A class and one of its pupils, both held.
struct Ward {
    Club club;
    Pupil pupil;
};

Result<Ward, Refusal> hold_ward(Connection& db, const Asker& asker, PlayerId id) {
    const auto club = hold_club_for(db, asker);
    if (!club) return club.error();

    const auto pupil = hold_pupil(db, *club, id);
    if (!pupil) return refusal::no_such_pupil;
    return Ward{*club, *pupil};
}

/// The log knows a pupil only by the login name and the id.
std::string logged_name(const Pupil& pupil) {
    return pupil.login + " (#" + text_of(pupil.id) + ')';
}

void log_for(Connection& db, const Asker& asker, const Ward& ward, const char* verb,
             const std::string& text) {
    add_to_log(db, asker, ward.club,
               {verb, text + ' ' + logged_name(ward.pupil) + " of", ward.pupil.login});
}

/// Changes all of them or none, and writes one line in the log.
template <typename Given>
Touched give_to_each(Connection& db, const Asker& asker, const std::map<PlayerId, Given>& given,
                     LogLine line, const auto& give) {
    const auto club = hold_club_for(db, asker);
    if (!club) return club.error();

    std::vector<PlayerId> touched;
    for (const auto& [id, unused] : given) {
        const auto pupil = hold_pupil(db, *club, id);
        if (!pupil) return refusal::no_such_pupil;

        touched.push_back(id);
        if (given.size() == 1) line.subject = pupil->login;
    }
    if (given.empty()) return touched;

    for (const auto& [id, each] : given) {
        give(id, each);
    }
    if (given.size() > 1) line.subject = std::to_string(given.size());
    line.text += ' ' + line.subject + (given.size() > 1 ? " pupils of" : " of");
    add_to_log(db, asker, *club, line);
    return touched;
}

}  // namespace

std::vector<Pupil> pupils_of(Connection& db, const Club& club) {
    return db.query({select_pupil, "ORDER BY player"}, club.number).all(pupil_in);
}

std::vector<Pupil> hold_pupils(Connection& db, const Club& club) {
    std::vector<Pupil> pupils = pupils_of(db, club);
    std::erase_if(pupils, [&](const Pupil& it) { return !accounts::sql::hold_player(db, it.id); });
    return pupils;
}

Result<std::vector<Pupil>, Refusal> choose_pupils(Connection& db, const Asker& asker,
                                                  const protocol::PupilChoice& choice) {
    const auto club = club_for(db, asker);
    if (!club) return club.error();

    std::vector<Pupil> all = pupils_of(db, *club);
    if (!choice.names) return all;

    std::map<std::string, const Pupil*> by_login;
    for (const Pupil& pupil : all) {
        by_login[domain::folded(pupil.login)] = &pupil;
    }

    std::vector<Pupil> chosen;
    std::set<PlayerId> seen;
    for (const std::string& name : *choice.names) {
        const auto found = by_login.find(domain::folded(name));
        if (found == by_login.end()) return refusal::no_such_pupil;
        if (seen.insert(found->second->id).second) chosen.push_back(*found->second);
    }
    return chosen;
}

Touched rename_pupil(Connection& db, const Asker& asker, PlayerId id,
                     const protocol::PupilChange& change) {
    const auto ward = hold_ward(db, asker, id);
    if (!ward) return ward.error();

    if (change.name && *change.name != ward->pupil.login) {
        if (const auto refusal = accounts::sql::rename(db, id, *change.name)) return *refusal;

        accounts::sql::add_notice(db, id,
                                  {.kind = "renamed", .at = asker.now, .detail = *change.name});
        log_for(db, asker, *ward, "rename_pupil", "renamed");
    }
    if (change.real_name)
        db.execute("UPDATE real_names SET real_name = $2 WHERE pupil = $1", id, change.real_name);
    return std::vector{id};
}

Touched move_pupil(Connection& db, const Asker& asker, PlayerId id,
                   const protocol::PupilMove& move) {
    Asker there = asker;
    there.club = move.to;
    const auto to = hold_club_for(db, there);
    if (!to) return to.error();
    const auto ward = hold_ward(db, asker, id);
    if (!ward) return ward.error();
    if (to->number == ward->club.number) return std::vector<PlayerId>();

    const bool stays = move.stay.value_or(false);
    if (!is_member(db, to->number, id)) {
        if (count_members(db, to->number, false) >= asker.room.pupils) return refusal::class_full;
        if (stays && count_clubs_of(db, id) >= asker.room.clubs) return refusal::too_many_clubs;
    }

    put_member(db, *to, id, false, asker.now);
    if (!stays) drop_member(db, ward->club, id);

    const std::string text = (stays ? "added " : "moved ") + logged_name(ward->pupil) + " to";
    add_to_log(db, asker, *to, {"move_pupil", text, ward->pupil.login});
    return std::vector{id};
}

Touched set_passwords(Connection& db, const Asker& asker,
                      const std::map<PlayerId, std::string>& hashes) {
    return give_to_each(
        db, asker, hashes, {"reset_pupils", "reset the password of"},
        [&](PlayerId id, const std::string& hash) { accounts::sql::reset_password(db, id, hash); });
}

Touched issue_tickets(Connection& db, const Asker& asker,
                      const std::map<PlayerId, accounts::sql::Ticket>& tickets) {
    // A card outlasts the teacher who printed it.
    const bool are_cards = tickets.empty() || tickets.begin()->second.kind == TicketKind::card;
    const auto issuer = are_cards ? std::nullopt : std::optional(asker.player());
    const LogLine line = are_cards ? LogLine{"make_cards", "made a card for"}
                                   : LogLine{"make_pupil_link", "made a reset link for"};

    return give_to_each(db, asker, tickets, line, [&](PlayerId id, const auto& ticket) {
        accounts::sql::issue_ticket(db, id, ticket, issuer);
    });
}

Touched revoke_card(Connection& db, const Asker& asker, PlayerId id) {
    const auto ward = hold_ward(db, asker, id);
    if (!ward) return ward.error();

    if (accounts::sql::revoke_tickets(db, id, TicketKind::card))
        log_for(db, asker, *ward, "revoke_card", "revoked the card of");
    return std::vector{id};
}

Touched release_pupil(Connection& db, const Asker& asker, PlayerId id) {
    const auto ward = hold_ward(db, asker, id);
    if (!ward) return ward.error();
    if (count_clubs_of(db, id) > 1) return refusal::in_other_class;

    release_account(db, asker, ward->club, ward->pupil);
    return std::vector{id};
}

void release_account(Connection& db, const Asker& asker, const Club& club, const Pupil& pupil) {
    db.execute("DELETE FROM club_members WHERE player = $1", pupil.id);
    db.fire(MemberLeft{pupil.id});
    db.execute("DELETE FROM real_names WHERE pupil = $1", pupil.id);
    accounts::sql::revoke_tickets(db, pupil.id, TicketKind::card);
    accounts::sql::revoke_reset_links(db, pupil.id);
    accounts::sql::release_pupil(db, pupil.id);
    log_for(db, asker, {club, pupil}, "release_pupil", "released");
}

std::optional<Refusal> objection_to_deleting(Connection& db, const Asker& asker, PlayerId id) {
    const auto ward = hold_ward(db, asker, id);
    if (!ward) return ward.error();
    if (count_clubs_of(db, id) > 1) return refusal::in_other_class;
    return std::nullopt;
}

void log_deletion(Connection& db, const Asker& asker, const Pupil& pupil) {
    log_for(db, asker, {*club_for(db, asker), pupil}, "delete_pupil", "deleted");
}

}  // namespace sebaris::server::clubs::sql
