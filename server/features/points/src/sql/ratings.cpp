#include "sebaris/points/sql/ratings.hpp"

#include <algorithm>

#include "sebaris/accounts/sql/players.hpp"
#include "sebaris/ai/ladder.hpp"
#include "sebaris/points/sql/boards.hpp"

namespace sebaris::server::points::sql {
namespace {

using domain::BySeat;
using domain::Rating;

constexpr const char* select_rating = R"(
    SELECT rule, rating, deviation, volatility, games, last_game_at FROM ratings WHERE player = $1)";

RuleRating rating_in(Row& row) {
    RuleRating found;
    auto& [glicko, games, last_game] = found.rating;
    row.read(found.rule, glicko.rating, glicko.deviation, glicko.volatility, games, last_game);
    return found;
}

domain::Glicko fixed_rating_of(PlayerId house_bot) {
    constexpr double deviation = 50;
    return {.rating = static_cast<double>(ai::rating_of_rung(rung_of(house_bot))),
            .deviation = deviation};
}

/// A player whose rounded rating stays the same keeps their place among equals.
std::int64_t when_reached(Connection& db, PlayerId player, Rule rule, int change) {
    if (change != 0) return db.next_serial();

    const auto earlier =
        db.query("SELECT reached FROM ratings WHERE player = $1 AND rule = $2", player, rule)
            .one<std::int64_t>();
    return earlier ? *earlier : db.next_serial();
}

void write_rating(Connection& db, const Account& account, Rule rule, const Rating& rating,
                  int change) {
    const PlayerId player = account.id;
    const std::int64_t reached = when_reached(db, player, rule, change);
    db.execute(R"(INSERT INTO ratings
                      (player, rule, rating, deviation, volatility, games, last_game_at, reached)
                  VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT (player, rule)
                  DO UPDATE SET (rating, deviation, volatility, games, last_game_at, reached)
                      = ($3, $4, $5, $6, $7, $8))",
               player, rule, rating.glicko.rating, rating.glicko.deviation,
               rating.glicko.volatility, rating.games, rating.last_game, reached);

    const BoardPlace place{.score = rating.rounded(), .reached = reached, .player = player};
    take_place(db, RatingBoard{.rule = rule, .of_bots = account.bot, .with_provisional = true},
               place);

    const RatingBoard settled{.rule = rule, .of_bots = account.bot};
    if (rating.is_provisional()) {
        leave_board(db, settled, player);
    } else {
        take_place(db, settled, place);
    }
}

}  // namespace

Rating read_rating(Connection& db, PlayerId player, Rule rule) {
    const auto found = db.query({select_rating, "AND rule = $2"}, player, rule).one(rating_in);
    Rating rating = found ? found->rating : Rating();
    if (is_house_bot(player)) rating.glicko = fixed_rating_of(player);
    return rating;
}

std::vector<RuleRating> read_ratings(Connection& db, PlayerId player) {
    auto ratings = db.query(select_rating, player).all(rating_in);
    for (RuleRating& each : ratings) {
        if (is_house_bot(player)) each.rating.glicko = fixed_rating_of(player);
    }
    std::ranges::sort(ratings, {}, &RuleRating::rule);
    return ratings;
}

std::vector<PastRating> rating_history(Connection& db, PlayerId player, Rule rule, int most) {
    if (is_house_bot(player)) return {};

    constexpr Sql latest = R"(
        SELECT ended_at, coalesce(rating_after, rating + rating_change)
        FROM seats JOIN games ON number = game
        WHERE player = $1 AND rule = $2 AND rating_change IS NOT NULL AND ended_at IS NOT NULL
        ORDER BY ended_at DESC, began DESC LIMIT $3)";

    std::vector<PastRating> history;
    db.query(latest, player, rule, most).each([&](Row& row) {
        PastRating& past = history.emplace_back();
        row.read(past.at, past.rating);
    });
    std::ranges::reverse(history);
    return history;
}

void list_ratings(Connection& db, PlayerId player) {
    const auto account = accounts::sql::find_account(db, player);
    if (!account || is_house_bot(player)) return;

    for (const auto& [rule, rating] : read_ratings(db, player)) {
        write_rating(db, *account, rule, rating, 0);
    }
}

BySeat<int> rate_game(Connection& db, const domain::Match& ended, WallTime time) {
    const Rule rule = ended.terms.rule;
    const BySeat<PlayerId> players{ended.sides.first.player.value(),
                                   ended.sides.second.player.value()};

    accounts::sql::hold_players(db, players.first, players.second);
    BySeat<Rating> before{read_rating(db, players.first, rule),
                          read_rating(db, players.second, rule)};
    // A house bot's rating neither grows unsure with time nor moves.
    const auto house = ended.servers_seat();
    if (house) before[*house].last_game = time;
    const bool is_short = ended.game.board().stone_count() < domain::stones_of_full_game;
    const auto rate = is_short ? domain::after_short_game : domain::after_game;
    BySeat<Rating> after = rate(before, ended.end.value().winner, time);
    if (house) after[*house].glicko = before[*house].glicko;

    BySeat<int> changes;
    for (const Seat seat : domain::both_seats) {
        changes[seat] = after[seat].rounded() - before[seat].rounded();
        if (const auto account = accounts::sql::find_account(db, players[seat])) {
            write_rating(db, *account, rule, after[seat], changes[seat]);
        }
    }
    return changes;
}

void take_back_rating(Connection& db, PlayerId player, Rule rule, const RatedGames& undone) {
    const auto account = accounts::sql::find_account(db, player);
    if (!account) return;

    Rating rating = read_rating(db, player, rule);
    rating.games -= undone.games;
    rating.glicko.rating -= undone.change;
    if (rating.games > 0) return write_rating(db, *account, rule, rating, undone.change);

    db.execute("DELETE FROM ratings WHERE player = $1 AND rule = $2", player, rule);
    for (const bool with_provisional : {false, true}) {
        leave_board(db, RatingBoard{rule, account->bot, with_provisional}, player);
    }
}

}  // namespace sebaris::server::points::sql
