#include "sebaris/games/sql/lists.hpp"

#include <array>
#include <limits>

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
        ORDER BY began DESC LIMIT $3)";

    GameList list;
    std::int64_t last_began = before.value_or(std::numeric_limits<std::int64_t>::max());
    db.query(sql, player, last_began, std::int64_t{limit} + 1, filter.rule, filter.rated,
             filter.unfinished, filter.fate, filter.opponent.value_or(PlayerId::computer))
        .each([&](Row& row) {
            if (std::ssize(list.games) < limit) {
                row.read(list.games.emplace_back(), last_began);
            } else {
                list.next = last_began;
            }
        });
    return list;
}

HeadToHead head_to_head(Connection& db, PlayerId player, PlayerId other) {
    // It reads all of the first one's games, of which a house bot has far more than anyone.
    if (is_house_bot(player) && !is_house_bot(other)) {
        const HeadToHead theirs = head_to_head(db, other, player);
        return {.wins = theirs.losses, .losses = theirs.wins, .draws = theirs.draws};
    }

    constexpr Sql sql = R"(
        SELECT count(*) FILTER (WHERE winner = seat), count(*) FILTER (WHERE winner = 1 - seat),
               count(*) FILTER (WHERE winner = 2)
        FROM seats own JOIN games ON number = game
        WHERE player = $1
          AND $2 = (SELECT player FROM seats WHERE game = own.game AND seat <> own.seat))";

    HeadToHead score;
    db.query(sql, player, other).each([&](Row& row) {
        row.read(score.wins, score.losses, score.draws);
    });
    return score;
}

std::vector<GameId> games_in_play(Connection& db, int limit) {
    constexpr Sql sql = "SELECT id FROM games WHERE live IS NOT NULL ORDER BY live DESC LIMIT $1";
    return db.query(sql, limit).all<GameId>();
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
