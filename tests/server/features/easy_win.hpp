// A result to send.
#pragma once

#include <nlohmann/json.hpp>

#include "sebaris/ai/computer.hpp"
#include "sebaris/rules/notation.hpp"

namespace sebaris::server::simulation {

/// A win of Normal's over Easy, as a device would send it.
inline nlohmann::json win_over_easy(std::uint32_t least_seed = 0) {
    for (std::uint32_t seed = least_seed;; ++seed) {
        Game game;
        nlohmann::json moves;
        while (!game.outcome()) {
            const Level level = game.next_stone() == Color::black ? Level::normal : Level::easy;
            const Move move = std::get<Move>(*ai::act({.level = level, .seed = seed}, game));
            std::ignore = game.play(move);
            moves.push_back(to_string(move));
        }
        if (game.outcome()->winner != Color::black) continue;

        return {{"edition", ai::current_edition},
                {"level", "easy"},
                {"color", "black"},
                {"seed", seed},
                {"moves", moves}};
    }
}

}  // namespace sebaris::server::simulation
