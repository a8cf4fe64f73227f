#include "hooks.hpp"

#include "sebaris/accounts/events.hpp"
#include "sebaris/games/events.hpp"

#include "entrants.hpp"
#include "limits.hpp"
#include "rights.hpp"
#include "tournaments.hpp"

namespace sebaris::server::tournaments::sql {
namespace {

/// Between the rounds of a tournament that was started by hand until its organiser went.
constexpr int unattended_break_s = 60;

PairingResult result_of_game(const domain::Ended& end) {
    if (end.winner) return end.winner == Seat::first ? PairingResult::first : PairingResult::second;
    return end.reason == domain::EndReason::aborted ? PairingResult::neither : PairingResult::draw;
}

void count_result(Connection& db, const games::GameEnded& ended) {
    constexpr Sql open_board(select_pairing, "AND game = $2 AND result IS NULL");
    constexpr Sql rest = R"(
        UPDATE entrants
        SET rested = $3, state = CASE WHEN state = 'active' AND $4 = 1 THEN 'absent' ELSE state END
        WHERE tournament = $1 AND number = $2)";

    const domain::Match& match = ended.ending.match;
    if (match.origin.kind != domain::Origin::Kind::tournament) return;
    auto tournament = hold_tournament(db, match.origin.id);
    if (!tournament) return;

    // The organiser, or the tournament's end, may have come first.
    auto pairing = db.query(open_board, tournament->number, ended.game).one(pairing_in);
    if (!pairing) return;

    const domain::Ended& end = match.end.value();
    pairing->result = result_of_game(end);
    pairing->forfeit = is_unplayed(end);
    save(db, *tournament, *pairing);

    const Now now{.date = ended.ending.at, .instant = match.charged_until};
    const domain::BySeat<int> entrants{pairing->first, pairing->second.value()};
    for (const Seat seat : domain::both_seats) {
        db.execute(rest, tournament->number, entrants[seat], now.instant + limit::rest,
                   pairing->forfeit && end.winner != seat);
    }
    settle(db, *tournament, now);
}

/// Holds, visits and saves each tournament that `ids` gives.
void change_each(Connection& db, const std::vector<std::string>& ids, const auto& change) {
    for (const std::string& id : ids) {
        auto tournament = hold_tournament(db, id);
        if (!tournament) continue;

        change(*tournament);
        save(db, *tournament);
    }
}

void change_entries(Connection& db, PlayerId player, const auto& change) {
    constexpr Sql entered = R"(SELECT id FROM tournaments t JOIN entrants ON tournament = t.number
                               WHERE player = $1 ORDER BY t.number)";

    change_each(db, db.query(entered, player).all<std::string>(), [&](Tournament& tournament) {
        if (auto entrant = entrant_of(db, tournament, player)) change(tournament, *entrant);
    });
}

void leave(Connection& db, const Tournament& tournament, Entrant& entrant) {
    if (tournament.status != Status::ended) {
        take_out(db, tournament, entrant, EntrantState::withdrawn);
    }
}

/// Their results stay, under no name.
void vanish(Connection& db, const Tournament& tournament, Entrant& entrant) {
    leave(db, tournament, entrant);
    entrant.player.reset();
    save(db, tournament, entrant);
}

/// Whether somebody has to enter results, now or in a later round.
bool has_real_boards(Connection& db, const Tournament& tournament) {
    constexpr Sql sql = R"(
        SELECT 1 FROM pairings WHERE tournament = $1 AND result IS NULL AND real_board = 1
        UNION ALL
        SELECT 1 FROM entrants WHERE tournament = $1 AND label IS NOT NULL AND state = 'active')";

    return tournament.real_boards || tournament.next_on_real_boards ||
           db.query(sql, tournament.number).exists();
}

/// What has begun goes on by the clock if it can, unless a club's owners are there to run it.
void lose_organiser(Connection& db, PlayerId organiser, bool is_erased) {
    constexpr Sql made = "SELECT id FROM tournaments WHERE organiser = $1 ORDER BY number";

    change_each(db, db.query(made, organiser).all<std::string>(), [&](Tournament& tournament) {
        if (is_erased) tournament.organiser.reset();
        if (tournament.status == Status::ended || tournament.club) return;

        const bool is_paused_arena = tournament.is_arena() && tournament.paused;
        if (tournament.status == Status::waiting || is_paused_arena ||
            has_real_boards(db, tournament)) {
            return finish(db, tournament, EndReason::organiser, std::nullopt);
        }
        tournament.paused.reset();
        if (tournament.is_arena() || tournament.round_break_s) return;

        tournament.round_break_s = unattended_break_s;
        if (!has_open_boards(db, tournament)) tournament.due = Instant();
    });
}

void withdraw_banned(Connection& db, const accounts::Banned& banned) {
    change_entries(db, banned.player, [&](const Tournament& tournament, Entrant& entrant) {
        leave(db, tournament, entrant);
    });
    lose_organiser(db, banned.player, false);
}

void forget_erased(Connection& db, const accounts::AccountErased& erased) {
    change_entries(db, erased.player, [&](const Tournament& tournament, Entrant& entrant) {
        vanish(db, tournament, entrant);
    });
    lose_organiser(db, erased.player, true);
}

/// The next version shows the player's new name. One who is no longer in its club is out, and a
/// class no longer knows them.
template <typename Event>
void review_entries(Connection& db, const Event& event) {
    change_entries(db, event.player, [&](const Tournament& tournament, Entrant& entrant) {
        if (!tournament.club || clubs::sql::is_member(db, *tournament.club, event.player)) return;
        (tournament.is_for_class() ? vanish : leave)(db, tournament, entrant);
    });
}

/// Nobody would be left to see a class's tournaments.
void follow_club(Connection& db, const clubs::ClubDeleting& deleting) {
    constexpr Sql of_club = "SELECT id FROM tournaments WHERE club = $1 ORDER BY number";

    change_each(db, db.query(of_club, deleting.club).all<std::string>(), [&](Tournament& each) {
        if (deleting.is_class) return erase(db, each);

        each.club.reset();
        if (each.status != Status::ended) finish(db, each, EndReason::organiser, std::nullopt);
    });
}

}  // namespace

void add_hooks(Hooks& hooks) {
    hooks.add(count_result);
    hooks.add(withdraw_banned);
    hooks.add(forget_erased);
    hooks.add(review_entries<accounts::Renamed>);
    hooks.add(review_entries<accounts::GuestRegistered>);
    hooks.add(review_entries<accounts::RoleChanged>);
    hooks.add(review_entries<clubs::MemberLeft>);
    hooks.add(follow_club);
}

}  // namespace sebaris::server::tournaments::sql
