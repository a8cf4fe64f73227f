// Seeded positions for property tests.
#pragma once

#include <cstdint>

#include "sebaris/ai/computer.hpp"

#include "position/position.hpp"
#include "random.hpp"

namespace sebaris::ai {

/// The rules that every edition knows. The live engine must know all of `values_of<Rule>()`.
inline constexpr std::array ranked_rules{Rule::freestyle, Rule::standard, Rule::renju};
inline constexpr std::array ranked_levels{Level::easy, Level::normal, Level::expert};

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

/// Like a crowded game, but with no open three or four, so that closed threes pile up.
inline Game tense_game(Variant variant, int tries, Random& random) {
    Game game(variant);
    for (Position position(game); tries > 0; --tries) {
        const Cell cell =
            any_of(game.ply() < 3 ? cells_near_stones(position) : position.lively_cells(), random);
        if (cell == no_cell || position.threat(cell, position.mover()) >= Threat::three) continue;

        position.play(cell);
        if (position.count(position.opponent(), Threat::open_four) > 0 ||
            !game.play(move_of(cell))) {
            position.undo();
        }
    }
    return game;
}

/// Makes the computer's action, and says whether the rules allowed it.
inline bool act_in(Game& game, const Computer& computer, const ShouldStop& should_stop = {}) {
    const auto action = next_action(computer, game, should_stop);
    return action && game.act(*action);
}

/// The game has no outcome if a level found no legal action.
inline Game play_out(Variant variant, Level first, Level second, std::uint32_t seed) {
    Game game(variant);
    for (bool has_acted = true; has_acted && !game.outcome();) {
        const Level level = game.seat_to_act() == Seat::first ? first : second;
        has_acted = act_in(game, {.level = level, .seed = seed});
    }
    return game;
}

}  // namespace sebaris::ai
