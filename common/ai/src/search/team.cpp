#include "search/team.hpp"

namespace sebaris::ai {

std::optional<RootResult> Team::verdict() const {
    int plies = most_plies_deep;
    while (plies > 0 && !depths.at(plies).is_written) {
        --plies;
    }
    if (plies == 0) return std::nullopt;

    RootResult result = depths.at(plies).result;
    if (plies == most_plies_deep || is_decided(result.score)) return result;

    if (const SharedDepth::Upset upset = depths.at(plies + 1).upset; upset.move != no_cell) {
        result.move = upset.move;
        result.score = upset.score;
    }
    return result;
}

}  // namespace sebaris::ai
