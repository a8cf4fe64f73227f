#include "sebaris/games/sql/one_at_a_time.hpp"

#include "sebaris/games/refusals.hpp"

namespace sebaris::server::games::sql {

void supersede_offers(Connection& db, PlayerId player) {
    constexpr Sql offers = R"(
        SELECT game FROM seats JOIN players ON id = player
        WHERE player = $1 AND unfinished = 1 AND began IS NULL AND bot = 0 ORDER BY game)";
    constexpr Sql supersede =
        "UPDATE games SET superseded = 1 WHERE number = $1 AND timed = 1 AND status = 'waiting'";

    for (const std::int64_t game : db.query(offers, player).all<std::int64_t>()) {
        db.execute(supersede, game);
    }
}

std::optional<PlayerId> superseded_challenger(Connection& db, const GameId& game) {
    constexpr Sql sql = R"(
        SELECT player FROM games JOIN seats ON game = number
        WHERE id = $1 AND superseded = 1 AND status = 'waiting' AND invited IS NOT NULL)";
    return db.query(sql, game).one<PlayerId>();
}

std::optional<Refusal> objection_to_joining(Connection& db, const GameId& game, PlayerId maker) {
    constexpr Sql superseded =
        "SELECT invited IS NOT NULL FROM games WHERE id = $1 AND superseded = 1";
    constexpr Sql timed_game = R"(
        SELECT 1 FROM seats JOIN games ON number = game
        WHERE player = $1 AND unfinished = 1 AND timed = 1 AND status = 'playing' LIMIT 1)";

    const auto is_challenge = db.query(superseded, game).one<bool>();
    if (!is_challenge) return std::nullopt;
    if (*is_challenge) return worded(domain::Refusal::game_over);
    if (db.query(timed_game, maker).exists()) return refusal::opponent_busy;
    return std::nullopt;
}

bool has_moved_on(Connection& db, PlayerId player) {
    constexpr Sql latest = R"(
        SELECT unfinished FROM seats JOIN players p ON p.id = player JOIN games ON number = game
        WHERE player = $1 AND began IS NOT NULL AND bot = 0 AND slow = 0
        ORDER BY began DESC LIMIT 1)";
    return db.query(latest, player).one<bool>().value_or(false);
}

}  // namespace sebaris::server::games::sql
