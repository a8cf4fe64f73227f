#include "sebaris/points/sql/oversight.hpp"

#include <map>
#include <set>

#include "sebaris/accounts/sql/players.hpp"
#include "sebaris/points/sql/ratings.hpp"

namespace sebaris::server::points::sql {
namespace {

Earner earner_in(Row& row) {
    Earner earner;
    row.read(earner.player, earner.name, earner.wins, earner.points, earner.best_minute,
             earner.last_win_at);
    return earner;
}

/// What one game did to the rating of one of its players.
struct RatedSeat {
    std::int64_t game = 0;
    PlayerId player{};
    Rule rule = Rule::freestyle;
    int change = 0;
};

RatedSeat rated_seat_in(Row& row) {
    RatedSeat seat;
    row.read(seat.game, seat.player, seat.rule, seat.change);
    return seat;
}

/// Both seats of each of the player's games that still count.
std::vector<RatedSeat> rated_seats_with(Connection& db, PlayerId player) {
    constexpr Sql sql = R"(
        SELECT s.game, s.player, g.rule, s.rating_change
        FROM seats own JOIN seats s ON s.game = own.game JOIN games g ON g.number = own.game
        WHERE own.player = $1 AND s.rating_change IS NOT NULL)";
    return db.query(sql, player).all(rated_seat_in);
}

/// The seats as they are with all their players held. Until then more games may end, and an
/// opponent's may be undone.
std::vector<RatedSeat> hold_rated_seats(Connection& db, PlayerId player) {
    for (std::set<PlayerId> held;;) {
        auto seats = rated_seats_with(db, player);
        std::set<PlayerId> wanted = held;
        wanted.insert(player);
        for (const RatedSeat& seat : seats) {
            wanted.insert(seat.player);
        }
        if (wanted == held) return seats;

        for (const PlayerId each : wanted) {
            accounts::sql::hold_player(db, each);
        }
        held = std::move(wanted);
    }
}

}  // namespace

std::vector<Earner> fastest_earners(Connection& db, WallTime since, int limit) {
    constexpr Sql sql = R"(
        SELECT p.id, p.name, count(*), sum(w.points), max(w.in_a_minute), max(w.arrived_at)
        FROM (SELECT r.player, r.arrived_at, l.points,
                     sum(l.points) OVER (PARTITION BY r.player ORDER BY r.arrived_at
                                         RANGE BETWEEN 59999 PRECEDING AND CURRENT ROW) AS in_a_minute
              FROM results r JOIN ledger l ON l.result = r.number
              WHERE r.status = 'accepted' AND r.arrived_at >= $1) w
            JOIN players p ON p.id = w.player
        GROUP BY p.id, p.name
        ORDER BY 5 DESC, 4 DESC, 1 LIMIT $2)";
    return db.query(sql, since, limit).all(earner_in);
}

std::int64_t count_false_wins(Connection& db, WallTime since) {
    constexpr Sql sql =
        "SELECT count(*) FROM results WHERE reason = 'replay_mismatch' AND arrived_at > $1";
    return db.query(sql, since).number();
}

UndoneGames undo_rated_games(Connection& db, PlayerId player) {
    UndoneGames undone;
    std::map<std::pair<PlayerId, Rule>, RatedGames> sums;
    for (const RatedSeat& seat : hold_rated_seats(db, player)) {
        RatedGames& sum = sums[{seat.player, seat.rule}];
        ++sum.games;
        sum.change += seat.change;
        if (seat.player != player) continue;

        ++undone.games;
        db.execute("UPDATE seats SET rating_change = NULL, rating_after = NULL WHERE game = $1",
                   seat.game);
    }

    std::set<PlayerId> opponents;
    for (const auto& [rated, sum] : sums) {
        const auto [each, rule] = rated;
        take_back_rating(db, each, rule, sum);
        if (each != player && !is_house_bot(each)) opponents.insert(each);
    }
    undone.opponents.assign(opponents.begin(), opponents.end());
    return undone;
}

}  // namespace sebaris::server::points::sql
