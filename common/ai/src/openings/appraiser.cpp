#include "openings/appraiser.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "search/root.hpp"

namespace sebaris::ai {
namespace {

constexpr std::size_t appraiser_table_bytes = std::size_t{1} << 20;
/// How many more stones get a search than are wanted, since a glance misjudges some.
constexpr std::size_t spare_stones = 11;
/// A search of fewer positions tells no more than a glance.
constexpr std::uint64_t least_nodes = 16;
constexpr std::uint64_t growth_of_rounds = 4;

}  // namespace

Appraiser::Appraiser(const Game& game, OpeningEffort effort)
    : effort_(std::move(effort)),
      position_(game),
      table_(appraiser_table_bytes),
      search_(position_, table_, effort_.parameters) {}

Score Appraiser::for_black() {
    return for_black(effort_.nodes);
}

Score Appraiser::for_black(std::uint64_t nodes) {
    search_.allow(search_.nodes() + nodes, effort_.should_stop);
    const Score score = nodes < least_nodes ? search_.estimate()
                                            : choose_move(search_, {.wants_score = true}).score;
    return position_.mover() == Color::black ? score : -score;
}

Appraisal Appraiser::appraise(Point point, std::uint64_t nodes) {
    search_.play(cell_of(point));
    const Score score = for_black(nodes);
    search_.undo();
    return {.point = point, .for_black = score};
}

std::vector<Appraisal> Appraiser::rank(std::span<const Point> points, std::size_t count,
                                       Preference preference) {
    const auto best_of = [&](std::vector<Appraisal> stones, std::size_t kept) {
        std::ranges::sort(stones, {}, [&](const Appraisal& each) {
            return std::pair(preference(each.for_black), each.point);
        });
        stones.erase(stones.begin() + static_cast<int>(std::min(kept, stones.size())),
                     stones.end());
        return stones;
    };

    std::vector<Appraisal> stones;
    for (const Point point : points) {
        stones.push_back(appraise(point, 0));
    }
    stones = best_of(stones, count + spare_stones);

    // The rounds grow, so that scores of equal depth are at hand whenever the caller stops.
    const std::uint64_t most_nodes = effort_.nodes / stones.size();
    std::uint64_t nodes = most_nodes;
    while (nodes >= least_nodes * growth_of_rounds)
        nodes /= growth_of_rounds;

    for (; nodes >= least_nodes && nodes <= most_nodes; nodes *= growth_of_rounds) {
        std::vector<Appraisal> round = stones;
        for (Appraisal& stone : round) {
            stone = appraise(stone.point, nodes);
            if (effort_.should_stop && effort_.should_stop()) return best_of(stones, count);
        }
        stones = std::move(round);
    }
    return best_of(stones, count);
}

std::vector<Point> legal_points(const Game& game) {
    std::vector<Point> points = game.board().free_points();
    std::erase_if(points, [&](Point point) { return game.objection_to(point).has_value(); });
    return points;
}

Score evenest(Score for_black) {
    return std::abs(for_black);
}

}  // namespace sebaris::ai
