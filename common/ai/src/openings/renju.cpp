// Taraguchi-10 and Soosyrv-8: placing stones and declaring counts that favour neither colour,
// swapping to the better one, and proposing and picking fifth stones.
#include <algorithm>
#include <vector>

#include "sebaris/rules/symmetry.hpp"

#include "openings/strategies.hpp"

namespace sebaris::ai {
namespace {

/// Later swaps even out whatever the first three stones are, so those are chosen for variety.
constexpr std::size_t free_stones = 3;
/// The seed chooses among so many of the evenest fourth stones, if they are nearly as even.
constexpr std::size_t even_stones = 3;
constexpr Score nearly_as_even = 20;

Score best_for_black(Score for_black) {
    return -for_black;
}

Score best_for_white(Score for_black) {
    return for_black;
}

/// The best fifth stones of which no two are symmetric, the best first. White picks the last.
std::vector<Appraisal> best_fifths(const Game& game, Appraiser& appraiser, int count) {
    return appraiser.rank(Symmetry(game.board()).distinct_points(), count, best_for_black);
}

Proposal proposal_of(const std::vector<Appraisal>& fifths) {
    Proposal proposal;
    for (const Appraisal& fifth : fifths) {
        proposal.points.push_back(fifth.point);
    }
    // Their order would tell White which to pick.
    std::ranges::sort(proposal.points);
    return proposal;
}

Point opening_stone(const Game& game, Appraiser& appraiser, Random& random) {
    const std::vector<Point> points = legal_points(game);
    if (game.ply() < free_stones) return points[random.below(static_cast<int>(points.size()))];
    if (game.due().is_pick()) return appraiser.rank(points, 1, best_for_white).front().point;

    std::vector<Appraisal> stones = appraiser.rank(points, even_stones, evenest);
    const Score limit = evenest(stones.front().for_black) + nearly_as_even;
    std::erase_if(stones, [&](const Appraisal& each) { return evenest(each.for_black) > limit; });
    return stones[random.below(static_cast<int>(stones.size()))].point;
}

/// The count whose weakest stone leaves the evenest game.
Declaration evenest_count(const Game& game, Appraiser& appraiser) {
    const std::vector<Appraisal> fifths = best_fifths(game, appraiser, game.due().most_declared);
    const auto weakest = std::ranges::min_element(
        fifths, {}, [](const Appraisal& each) { return evenest(each.for_black); });
    return {static_cast<int>(weakest - fifths.begin()) + 1};
}

/// Black proposes if even the last of the stones keeps it ahead. Otherwise it takes White, so that
/// the other player must find an even fifth stone, and the last swap is its own.
GameAction swap_or_propose(const Game& game, Appraiser& appraiser) {
    const std::vector<Appraisal> fifths = best_fifths(game, appraiser, game.due().proposals);
    const bool are_enough = std::ssize(fifths) == game.due().proposals;
    if (are_enough && fifths.back().for_black > 0) return proposal_of(fifths);
    return Choice::white;
}

Choice color_to_take(const Game& game, Appraiser& appraiser, Random& random) {
    if (game.ply() < free_stones) return random.chance(50) ? Choice::black : Choice::white;

    const int declared = game.due().declared;
    if (declared > 0) return better_color(best_fifths(game, appraiser, declared).back().for_black);
    return better_color(appraiser.for_black());
}

}  // namespace

GameAction renju_strategy(const Game& game, Appraiser& appraiser, Random& random) {
    const Due& due = game.due();
    if (due.is_opening_stone()) return opening_stone(game, appraiser, random);
    if (due.most_declared > 0) return evenest_count(game, appraiser);
    if (due.proposals == 0) return color_to_take(game, appraiser, random);
    if (due.is_choice()) return swap_or_propose(game, appraiser);
    return proposal_of(best_fifths(game, appraiser, due.proposals));
}

}  // namespace sebaris::ai
