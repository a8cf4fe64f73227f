#include "rights.hpp"

#include <algorithm>

#include "sebaris/accounts/refusals.hpp"
#include "sebaris/accounts/sql/action_log.hpp"
#include "sebaris/accounts/sql/admission.hpp"
#include "sebaris/accounts/sql/players.hpp"
#include "sebaris/accounts/sql/roles.hpp"

#include "limits.hpp"
#include "refusals.hpp"
#include "tournaments.hpp"

namespace sebaris::server::tournaments::sql {
namespace {

bool is_allowed_by_host(Connection& db, Role role) {
    using enum domain::TournamentMaker;

    const auto makers = accounts::sql::read_policy(db).tournaments_by;
    return makers == anyone || role == Role::host || (makers == staff && role != Role::player);
}

/// As its maker, or by belonging to its club.
Right own_right_in(Connection& db, const Tournament& tournament, const Asker& asker) {
    using clubs::Membership;

    const bool is_maker = tournament.organiser == asker.player();
    if (!tournament.club) return is_maker ? Right::organiser : Right::watcher;

    const Membership membership = clubs::sql::membership_of(db, *tournament.club, asker.player());
    const bool is_owner = membership == Membership::owner;
    if (tournament.is_for_class()) {
        const bool lacks_role = is_owner && !covers(asker.role(), Role::teacher);
        if (membership == Membership::none || lacks_role) return Right::stranger;
    }
    return is_owner || (is_maker && membership != Membership::none) ? Right::organiser
                                                                    : Right::watcher;
}

}  // namespace

Right right_in(Connection& db, const Tournament& tournament, const Asker& asker) {
    if (asker.role() == Role::host) return Right::organiser;

    const Right own = own_right_in(db, tournament, asker);
    return asker.role() == Role::moderator ? std::max(own, Right::moderator) : own;
}

Result<Tournament, Refusal> tournament_seen(Connection& db, const Asker& asker) {
    auto tournament = find_tournament(db, asker.tournament);
    if (!tournament) return refusal::no_such_tournament;

    const bool is_hidden =
        tournament->is_for_class() && right_in(db, *tournament, asker) == Right::stranger;
    if (is_hidden) return refusal::no_such_tournament;
    return *std::move(tournament);
}

Result<Tournament, Refusal> hold_for(Connection& db, const Asker& asker, Right needed) {
    if (const auto refusal = accounts::sql::objection_to_actor(db, asker.identity, asker.role())) {
        return *refusal;
    }

    auto tournament = hold_tournament(db, asker.tournament);
    const Right right = tournament ? right_in(db, *tournament, asker) : Right::stranger;
    if (!tournament || right == Right::stranger) return refusal::no_such_tournament;
    if (right < needed) return refusal::not_an_organiser;

    // With a full log, a tournament can only be renamed, resumed or ended.
    if (needed == Right::organiser && log_length(db, *tournament) >= limit::logged_actions) {
        return refusal::log_full;
    }
    return *std::move(tournament);
}

std::optional<Refusal> objection_to_making(Connection& db, const Plan& plan, Role role,
                                           int most_unfinished) {
    constexpr Sql unfinished =
        "SELECT count(*) FROM tournaments WHERE organiser = $1 AND status <> 'ended'";

    const auto maker = accounts::sql::find_account(db, plan.organiser.value_or(nobody));
    if (!maker || maker->banned) return refusal::unauthorized;
    if (maker->pupil) return refusal::pupil_as_maker;
    if (plan.club && !clubs::sql::is_member(db, *plan.club, maker->id)) {
        return refusal::outside_the_club;
    }

    if (plan.club && clubs::sql::is_a_class(db, *plan.club)) {
        if (!covers(role, Role::teacher)) return refusal::lacks_role;
    } else if (plan.whole_class) {
        return refusal::not_for_a_class;
    } else if (!is_allowed_by_host(db, role)) {
        return refusal::makers_restricted;
    }

    if (db.query(unfinished, maker->id).number() >= most_unfinished) {
        return refusal::too_many_tournaments;
    }
    return std::nullopt;
}

std::optional<Refusal> objection_to_naming(Connection& db, const Asker& asker) {
    const auto account = accounts::sql::find_account(db, asker.player());
    if (account && account->is_muted(asker.now.date)) return refusal::muted_as_namer;
    return std::nullopt;
}

void add_to_log(Connection& db, const Tournament& tournament, PlayerId actor, WallTime date,
                const LogLine& line) {
    const int number = log_length(db, tournament) + 1;
    db.execute(
        R"(INSERT INTO tournament_log (tournament, number, done_at, actor, verb, entrant, was)
                  VALUES ($1, $2, $3, $4, $5, $6, $7))",
        tournament.number, number, date, actor, line.verb, line.entrant, line.was);

    if (const auto& pairing = line.pairing) {
        db.execute(R"(UPDATE tournament_log SET opponent = $3, round = $4, board = $5, result = $6
                      WHERE tournament = $1 AND number = $2)",
                   tournament.number, number, pairing->second, pairing->round, pairing->board,
                   pairing->result);
    }
}

void log_oversight(Connection& db, const Tournament& tournament, const Asker& asker,
                   const std::string& verb, const std::string& text) {
    if (own_right_in(db, tournament, asker) == Right::organiser) return;

    accounts::sql::log_action(
        db, asker.identity,
        {.at = asker.now.date,
         .text = text + " the tournament \"" + tournament.name + "\" (" + tournament.id + ')',
         .verb = verb,
         .detail = tournament.name});
}

}  // namespace sebaris::server::tournaments::sql
