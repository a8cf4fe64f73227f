// Seeded positions for property tests.
#pragma once

#include <cstdint>

#include "sebaris/ai/computer.hpp"

#include "casual.hpp"

namespace sebaris::ai {

constexpr std::array all_rules{Rule::freestyle, Rule::standard, Rule::renju};

inline Variant variant_of(Rule rule, int lines = 15, Opening opening = Opening::free) {
    return {.rule = rule, .opening = opening, .size = BoardSize::of(lines).value_or(BoardSize())};
}

inline Cell any_of(const CellSet& cells, Random& random) {
    Cell chosen = no_cell;
    int seen = 0;
    for (const Cell cell : cells) {
        if (random.below(++seen) == 0) chosen = cell;
    }
    return chosen;
}

/// Stones scattered close together, which makes many threats but no five.
inline Game crowded_game(Variant variant, int stones, Random& random) {
    Game game(variant);
    for (int tries = 0; tries < stones; ++tries) {
        const Position position(game);
        const Cell cell =
            any_of(tries < 3 ? cells_near_stones(position) : position.lively_cells(), random);
        if (cell != no_cell && game.play(move_of(cell)) && game.outcome()) game.undo();
    }
    return game;
}

/// Makes the computer's action, and says whether the rules allowed it.
inline bool act_in(Game& game, const Computer& computer, const ShouldStop& should_stop = {}) {
    const auto action = act(computer, game, should_stop);
    if (!action) return false;

    if (const auto* const choice = std::get_if<Choice>(&*action))
        return game.choose(*choice).has_value();
    return game.play(std::get<Move>(*action)).has_value();
}

}  // namespace sebaris::ai
