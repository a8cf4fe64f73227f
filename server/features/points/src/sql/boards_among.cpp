// A board of a few players, such as a club's. It is stored nowhere, and is sorted when asked for.
#include <algorithm>
#include <tuple>

#include "sebaris/accounts/sql/player_sets.hpp"
#include "sebaris/points/sql/boards.hpp"

namespace sebaris::server::points::sql {
namespace {

using accounts::sql::for_players;
using accounts::sql::SqlForPlayers;

std::vector<Standing> unsorted(Connection& db, const PointsBoard& board,
                               std::span<const PlayerId> players) {
    constexpr SqlForPlayers sql = R"(
        SELECT player, name, reached, points FROM tallies JOIN players ON id = player
        WHERE period = $2 AND points > 0
            AND bot = 0 AND password_hash <> '' AND banned_at IS NULL AND player)";

    std::vector<Standing> all;
    const auto add = [&](Row& row) {
        auto& [place, name, rank] = all.emplace_back();
        row.read(place.player, name, place.reached, place.score);
    };
    for_players(db, sql, players, add, board.period);
    return all;
}

std::vector<Standing> unsorted(Connection& db, const RatingBoard& board,
                               std::span<const PlayerId> players) {
    constexpr SqlForPlayers sql = R"(
        SELECT player, name, reached, rating, deviation FROM ratings JOIN players ON id = player
        WHERE rule = $2 AND bot = $3 AND id > 0 AND banned_at IS NULL AND player)";

    std::vector<Standing> all;
    const auto add = [&](Row& row) {
        Standing standing;
        domain::Rating rating;
        row.read(standing.place.player, standing.name, standing.place.reached, rating.glicko.rating,
                 rating.glicko.deviation);
        standing.place.score = rating.rounded();
        if (board.with_provisional || !rating.is_provisional()) all.push_back(std::move(standing));
    };
    for_players(db, sql, players, add, board.rule, board.of_bots);
    return all;
}

bool stands_before(const BoardPlace& one, const BoardPlace& other) {
    return std::tie(other.score, one.reached, one.player) <
           std::tie(one.score, other.reached, other.player);
}

/// Past the end, around a player who is not on the board.
std::ptrdiff_t start_of_page(const std::vector<Standing>& all, const BoardQuery& query) {
    if (const auto* place = std::get_if<BoardPlace>(&query.from)) {
        return std::ranges::upper_bound(all, *place, stands_before, &Standing::place) - all.begin();
    }

    const auto* player = std::get_if<PlayerId>(&query.from);
    if (player == nullptr) return 0;

    const auto own =
        std::ranges::find(all, *player, [](const Standing& each) { return each.place.player; });
    if (own == all.end()) return std::ssize(all);

    const std::ptrdiff_t centred = (own - all.begin()) - (query.limit / 2);
    return std::max<std::ptrdiff_t>(std::min(centred, std::ssize(all) - query.limit), 0);
}

}  // namespace

Standings read_standings_among(Connection& db, const BoardQuery& query,
                               std::span<const PlayerId> players) {
    auto all =
        std::visit([&](const auto& board) { return unsorted(db, board, players); }, query.board);
    std::ranges::sort(all, stands_before, &Standing::place);
    for (std::size_t index = 0; index < all.size(); ++index) {
        const bool is_tied = index > 0 && all[index].place.score == all[index - 1].place.score;
        all[index].rank = is_tied ? all[index - 1].rank : static_cast<std::int64_t>(index) + 1;
    }

    const auto first = all.begin() + start_of_page(all, query);
    const auto last = std::ranges::next(first, query.limit, all.end());
    return {.page = {first, last}, .more_follow = last != all.end()};
}

}  // namespace sebaris::server::points::sql
