// How the engine plays each opening. Each strategy is one file of this folder.
#pragma once

#include <cstdint>

#include "openings/appraiser.hpp"
#include "random.hpp"

namespace sebaris::ai {

GameAction swap2_strategy(const Game& game, Appraiser& appraiser, Random& random);
GameAction renju_strategy(const Game& game, Appraiser& appraiser, Random& random);

/// The action for a game that is in its opening.
inline GameAction opening_action(const Game& game, std::uint32_t seed,
                                 const OpeningEffort& effort) {
    Appraiser appraiser(game, effort);
    Random random(Position(game).key() ^ Random(seed).next());

    // With no default, the compiler names an opening that has no case.
    switch (game.variant().opening) {
        case Opening::taraguchi10:
        case Opening::soosyrv8: return renju_strategy(game, appraiser, random);
        case Opening::free:
        case Opening::swap2: break;
    }
    return swap2_strategy(game, appraiser, random);
}

}  // namespace sebaris::ai
