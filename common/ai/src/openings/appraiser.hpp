// What every opening's strategy asks of the search: who stands better, and after which stones.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "search/search.hpp"

namespace sebaris::ai {

/// How hard the engine thinks about one action of an opening.
struct OpeningEffort {
    /// About so many positions in all.
    std::uint64_t nodes = 1;
    Parameters parameters;
    ShouldStop should_stop;
};

struct Appraisal {
    Point point;
    /// Once the next stone stands on `point`.
    Score for_black = 0;
};

/// The lower a score's key, the more its stone is wanted.
using Preference = Score (*)(Score for_black);

class Appraiser {
public:
    Appraiser(const Game& game, OpeningEffort effort);

    /// Black's advantage as the stones stand.
    Score for_black();

    /// The `count` points that are most wanted for the next stone, the best first. All get a
    /// glance, and these and a few more a search. Being stopped only makes the order less sure.
    std::vector<Appraisal> rank(std::span<const Point> points, std::size_t count,
                                Preference preference);

private:
    /// With no nodes, the network's estimate.
    Score for_black(std::uint64_t nodes);
    Appraisal appraise(Point point, std::uint64_t nodes);

    OpeningEffort effort_;
    Position position_;
    TranspositionTable table_;
    Search search_;
};

/// The points on which the stone that is due may go.
std::vector<Point> legal_points(const Game& game);

/// Prefers what leaves a player who may swap least to gain.
Score evenest(Score for_black);

constexpr Choice better_color(Score for_black) {
    return for_black > 0 ? Choice::black : Choice::white;
}

}  // namespace sebaris::ai
