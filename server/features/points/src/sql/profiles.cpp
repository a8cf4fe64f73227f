#include "sebaris/points/sql/profiles.hpp"

#include "sebaris/points/sql/boards.hpp"
#include "sebaris/points/sql/ledger.hpp"
#include "sebaris/points/sql/ratings.hpp"

namespace sebaris::server::points::sql {
namespace {

bool is_provisional_on(Connection& db, const Board& board, PlayerId player) {
    const auto* ratings = std::get_if<RatingBoard>(&board);
    return ratings != nullptr && ratings->with_provisional &&
           read_rating(db, player, ratings->rule).is_provisional();
}

std::string all_time() {
    return domain::period_at(domain::Period::all, {});
}

BoardPage page_of(Connection& db, const BoardQuery& query, const Standings& standings) {
    const auto* points = std::get_if<PointsBoard>(&query.board);
    const std::string period = points ? points->period : all_time();

    BoardPage page;
    for (const Standing& standing : standings.page) {
        const PlayerId player = standing.place.player;
        page.entries.push_back({.rank = standing.rank,
                                .name = standing.name,
                                .score = standing.place.score,
                                .tally = read_tally(db, player, period),
                                .provisional = is_provisional_on(db, query.board, player)});
    }
    if (standings.more_follow) page.next = standings.page.back().place;
    return page;
}

}  // namespace

Achievements achievements_of(Connection& db, PlayerId player) {
    return {.tally = read_tally(db, player, all_time()),
            .rank = read_rank(db, PointsBoard{all_time()}, player),
            .ratings = read_ratings(db, player)};
}

BoardPage board_page(Connection& db, const BoardQuery& query) {
    return page_of(db, query, read_standings(db, query));
}

BoardPage board_page_among(Connection& db, const BoardQuery& query,
                           const std::vector<PlayerId>& players) {
    return page_of(db, query, read_standings_among(db, query, players));
}

}  // namespace sebaris::server::points::sql
