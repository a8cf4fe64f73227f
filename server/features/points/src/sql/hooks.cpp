#include "hooks.hpp"

#include "sebaris/accounts/events.hpp"
#include "sebaris/accounts/sql/circles.hpp"
#include "sebaris/accounts/sql/players.hpp"
#include "sebaris/core/sql/pruning.hpp"
#include "sebaris/games/events.hpp"
#include "sebaris/games/sql/logs.hpp"
#include "sebaris/points/sql/boards.hpp"
#include "sebaris/points/sql/ledger.hpp"
#include "sebaris/points/sql/ratings.hpp"
#include "sebaris/points/sql/results.hpp"

namespace sebaris::server::points::sql {
namespace {

/// Only accounts have a rating.
void note_ratings(Connection& db, const games::GameBegun& begun) {
    for (const Seat seat : domain::both_seats) {
        const auto account = accounts::sql::find_account(db, *begun.write.players[seat]);
        if (!account || account->is_guest()) continue;

        const domain::Rating rating = read_rating(db, account->id, begun.write.rule);
        games::sql::note_rating(db, begun.write.game, seat, rating.rounded(),
                                rating.is_provisional());
    }
}

void rate(Connection& db, const games::GameEnded& ended) {
    const domain::Match& match = ended.ending.match;
    if (!match.terms.rated || !match.under_way) return;
    if (match.end.value().reason == domain::EndReason::aborted) return;

    const auto changes = rate_game(db, match, ended.ending.at);
    for (const Seat seat : domain::both_seats) {
        const auto after = read_rating(db, *match.sides[seat].player, match.terms.rule);
        games::sql::note_rating_change(db, ended.game, seat, changes[seat], after.rounded());
    }
}

/// The server saw the hosted computer lose, so the win needs no replay.
void pay(Connection& db, const games::GameEnded& ended) {
    const auto& [match, at, award, spoiler] = ended.ending;
    auto win = domain::win_in(match);
    if (!win) return;

    add_hosted_win(db, {.id = award,
                        .player = *match.sides[*match.end->winner].player,
                        .win = *std::move(win),
                        .arrived_at = at});
    games::sql::note_award(db, ended.game, award);
}

void find_award(Connection& db, games::AwardWanted& wanted) {
    wanted.verdict = find_verdict(db, wanted.id);
}

template <typename Event>
void put_on_boards(Connection& db, const Event& event) {
    list_points(db, event.player);
    list_ratings(db, event.player);
}

template <typename Event>
void take_off_boards(Connection& db, const Event& event) {
    leave_boards(db, event.player);
}

/// The keys that the player's wins used up stay used.
void erase(Connection& db, const accounts::AccountErased& erased) {
    leave_boards(db, erased.player);
    db.execute("DELETE FROM results WHERE player = $1", erased.player);
    db.execute("DELETE FROM tallies WHERE player = $1", erased.player);
    db.execute("DELETE FROM ratings WHERE player = $1", erased.player);
}

void free_leases(Connection& db, const NodeGone& gone) {
    db.execute("UPDATE results SET leased_until = NULL WHERE status = 'pending' AND leased_by = $1",
               gone.node);
}

/// They used up no key and paid nothing, so one that is sent again is just judged again.
void prune_false_claims(Connection& db, Pruning& pruning) {
    constexpr Millis life = std::chrono::days(7);
    constexpr Sql old = R"(
        DELETE FROM results WHERE number IN
            (SELECT number FROM results
             WHERE reason = 'replay_mismatch' AND arrived_at < $1 LIMIT $2))";
    pruning.has_more = pruning.has_more || change_some(db, old, pruning.date - life);
}

void count_pending(Connection& db, Counting& counting) {
    constexpr Sql sql = "SELECT count(*) FROM results WHERE status = 'pending'";
    counting.page.gauge("sebaris_queued_replays", "Wins that wait to be replayed.",
                        db.query(sql).number());
}

}  // namespace

void add_hooks(Hooks& hooks) {
    hooks.add(note_ratings);
    hooks.add(rate);
    hooks.add(pay);
    hooks.add(find_award);

    hooks.add(put_on_boards<accounts::GuestRegistered>);
    hooks.add(put_on_boards<accounts::Unbanned>);
    hooks.add(put_on_boards<accounts::PupilReleased>);
    hooks.add(take_off_boards<accounts::BecameBot>);
    hooks.add(put_on_boards<accounts::BecameBot>);
    hooks.add(take_off_boards<accounts::Banned>);
    hooks.add(erase);

    hooks.add(free_leases);
    hooks.add(prune_false_claims);
    hooks.add(count_pending);
}

}  // namespace sebaris::server::points::sql
