#include "sebaris/games/sql/sight.hpp"

namespace sebaris::server::games::sql {

using accounts::Ties;
using accounts::Viewer;

std::vector<Ties> ties_at(Connection& db, const GameId& game) {
    constexpr Sql sql = R"(SELECT player FROM seats JOIN games ON number = game WHERE id = $1
                           UNION SELECT invited FROM games WHERE id = $1 AND invited IS NOT NULL)";

    std::vector<Ties> players;
    for (const PlayerId player : db.query(sql, game).all<PlayerId>()) {
        players.push_back(accounts::sql::ties_of(db, player));
    }
    return players;
}

bool is_game_seen_by(Connection& db, const GameId& game, const Viewer& viewer) {
    return !those_who_see(db, game, {viewer}).empty();
}

std::set<Viewer> those_who_see(Connection& db, const GameId& game,
                               const std::set<Viewer>& viewers) {
    const std::vector<Ties> players = ties_at(db, game);
    if (players.empty()) return {};

    std::set<Viewer> seeing = viewers;
    std::erase_if(seeing, [&](const Viewer& viewer) {
        return !sees_game_of(accounts::sql::ties_of_viewer(db, viewer), players);
    });
    return seeing;
}

std::vector<GameId> stranded_challenges(Connection& db, PlayerId player) {
    constexpr Sql challenges = R"(
        SELECT id FROM games WHERE invited = $1 AND status = 'waiting'
        UNION ALL
        SELECT id FROM seats JOIN games ON number = game
        WHERE player = $1 AND unfinished = 1 AND status = 'waiting' AND invited IS NOT NULL)";

    auto stranded = db.query(challenges, player).all<GameId>();
    std::erase_if(stranded, [&](const GameId& game) {
        const std::vector<Ties> players = ties_at(db, game);
        return may_meet(players.front(), players.back());
    });
    return stranded;
}

}  // namespace sebaris::server::games::sql
