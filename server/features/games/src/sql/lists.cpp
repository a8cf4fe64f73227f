#include "sebaris/games/sql/lists.hpp"

#include <array>
#include <limits>
#include <map>

#include "sebaris/accounts/sql/player_sets.hpp"

namespace sebaris::server::games::sql {

UnfinishedGames unfinished_games(Connection& db, PlayerId player) {
    constexpr Sql seated = R"(SELECT id FROM seats JOIN games ON number = game
                              WHERE player = $1 AND unfinished = 1 ORDER BY game)";
    constexpr Sql invited =
        "SELECT id FROM games WHERE invited = $1 AND status = 'waiting' ORDER BY number";
    return {.seated = db.query(seated, player).all<GameId>(),
            .invited = db.query(invited, player).all<GameId>()};
}

std::vector<GameId> challenges_from(Connection& db, PlayerId challenger, PlayerId invited) {
    constexpr Sql sql = R"(SELECT id FROM games JOIN seats ON game = number
                           WHERE invited = $2 AND status = 'waiting' AND player = $1)";
    return db.query(sql, challenger, invited).all<GameId>();
}

Names names_of(Fate /*unused*/) {
    static constexpr auto names = std::to_array<std::string_view>({"win", "loss", "draw"});
    return names;
}

GameList games_of(Connection& db, PlayerId player, const GameFilter& filter,
                  std::optional<std::int64_t> before, int limit) {
    constexpr Sql sql = R"(
        SELECT id, began FROM seats own JOIN games ON number = game
        WHERE player = $1 AND began < $2
          AND rule = coalesce($4, rule)
          AND coalesce(rated, 0) = coalesce($5, rated, 0)
          AND unfinished = coalesce($6, unfinished)
          AND coalesce($7, '') IN
              ('', CASE winner WHEN seat THEN 'win' WHEN 1 - seat THEN 'loss' WHEN 2 THEN 'draw' END)
          AND ($8 = 0 OR $8 = (SELECT player FROM seats WHERE game = own.game AND seat <> own.seat))
          AND ($9 = 1 OR NOT EXISTS (
              SELECT 1 FROM seats s JOIN players p ON p.id = s.player
              WHERE s.game = own.game AND s.seat <> own.seat AND p.pupil = 1 AND p.id <> $10
                AND p.id NOT IN (SELECT other FROM acquaintances WHERE one = $11)))
        ORDER BY began DESC LIMIT $3)";

    // Filtered here, since a short page or a cursor would betray the games that were left out.
    const accounts::Ties viewer =
        accounts::sql::ties_of_viewer(db, filter.seen_by.value_or(accounts::Viewer()));
    const bool sees_all =
        !filter.seen_by || sees_all_games_of(viewer, accounts::sql::ties_of(db, player));

    GameList list;
    std::int64_t last_began = before.value_or(std::numeric_limits<std::int64_t>::max());
    db.query(sql, player, last_began, std::int64_t{limit} + 1, filter.rule, filter.rated,
             filter.unfinished, filter.fate, filter.opponent.value_or(nobody), sees_all,
             viewer.player, accounts::sql::insider(viewer))
        .each([&](Row& row) {
            if (std::ssize(list.games) < limit) {
                row.read(list.games.emplace_back(), last_began);
            } else {
                list.next = last_began;
            }
        });
    return list;
}

Score score_of(Connection& db, PlayerId player, std::optional<PlayerId> other) {
    // It reads all of the first one's games, of which a house bot has far more than anyone.
    if (is_house_bot(player) && other && !is_house_bot(*other)) {
        const Score theirs = score_of(db, *other, player);
        return {.wins = theirs.losses, .losses = theirs.wins, .draws = theirs.draws};
    }

    // The winner is a seat, or 2 after a draw.
    constexpr Sql sql = R"(
        SELECT count(*) FILTER (WHERE winner = seat), count(*) FILTER (WHERE winner = 1 - seat),
               count(*) FILTER (WHERE winner = 2)
        FROM seats own JOIN games ON number = game
        WHERE player = $1
          AND (CAST($2 AS BIGINT) IS NULL
               OR $2 = (SELECT player FROM seats WHERE game = own.game AND seat <> own.seat)))";

    Score score;
    db.query(sql, player, other).each([&](Row& row) {
        row.read(score.wins, score.losses, score.draws);
    });
    return score;
}

std::vector<GameId> games_in_play(Connection& db, int limit) {
    constexpr Sql sql = R"(
        SELECT id FROM games
        WHERE live IS NOT NULL
          AND 0 = (SELECT max(pupil) FROM seats JOIN players p ON p.id = player WHERE game = number)
        ORDER BY live DESC LIMIT $1)";
    return db.query(sql, limit).all<GameId>();
}

std::vector<GameId> games_in_circle(Connection& db, accounts::CircleId circle, int limit) {
    constexpr Sql sql = R"(
        SELECT DISTINCT g.id, g.live
        FROM circle_members m
            JOIN players p ON p.id = m.player AND p.pupil = 1
            JOIN seats own ON own.player = p.id AND own.unfinished = 1
            JOIN seats other ON other.game = own.game AND other.seat <> own.seat
            JOIN games g ON g.number = own.game AND g.status = 'playing'
        WHERE m.circle = $1
          AND (other.player < 0 OR other.player IN (SELECT player FROM insiders WHERE circle = $1))
        ORDER BY g.live DESC LIMIT $2)";
    return db.query(sql, circle, limit).all<GameId>();
}

std::vector<GameId> games_in_play_of(Connection& db, const std::vector<PlayerId>& players,
                                     int limit) {
    constexpr accounts::sql::SqlForPlayers sql = R"(
        SELECT began, id FROM seats JOIN games ON number = game
        WHERE unfinished = 1 AND status = 'playing' AND player)";

    std::map<std::int64_t, GameId, std::greater<>> by_start;
    accounts::sql::for_players(db, sql, players, [&](Row& row) {
        const auto began = row.next<std::int64_t>();
        by_start.emplace(began, row.next<GameId>());
    });

    std::vector<GameId> latest;
    for (auto& [began, game] : by_start) {
        if (std::ssize(latest) < limit) latest.push_back(std::move(game));
    }
    return latest;
}

std::vector<GamesOfDay> games_by_day(Connection& db, WallTime since) {
    constexpr Sql sql = R"(SELECT ended_at - ended_at % 86400000, count(*) FROM games
                           WHERE winner IS NOT NULL AND ended_at >= $1 GROUP BY 1 ORDER BY 1)";

    std::vector<GamesOfDay> days;
    db.query(sql, since).each([&](Row& row) {
        auto& [day, games] = days.emplace_back();
        row.read(day, games);
    });
    return days;
}

std::int64_t count_games_in_play(Connection& db) {
    return db.query("SELECT count(*) FROM games WHERE live IS NOT NULL").number();
}

std::vector<GameId> due_games(Connection& db, Instant now, int limit) {
    constexpr Sql sql =
        "SELECT id FROM games WHERE deadline <= $1 ORDER BY deadline, number LIMIT $2";
    constexpr Sql superseded = R"(
        SELECT id FROM games
        WHERE superseded = 1 AND status = 'waiting' AND invited IS NOT NULL AND deadline > $1
        LIMIT $2)";

    auto due = db.query(sql, now, limit).all<GameId>();
    db.query(superseded, now, limit).each([&](Row& row) { due.push_back(row.next<GameId>()); });
    return due;
}

}  // namespace sebaris::server::games::sql
