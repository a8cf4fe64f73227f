// Whether the engine's chances come true: of positions that it gives 70%, about 70% should be won.
#include <algorithm>
#include <array>
#include <cmath>
#include <iomanip>
#include <iostream>

#include "commands.hpp"
#include "game_files.hpp"

namespace sebaris::ai::bench {
namespace {

struct Band {
    int positions = 0;
    double foreseen = 0;
    double won = 0;
    double drawn = 0;
};

}  // namespace

void check_chances(const std::filesystem::path& folder) {
    // Each position counts for the side that it favours, to the nearest tenth from 50% up.
    std::array<Band, 6> bands;
    const std::vector<PlayedGame> games = read_games(folder);

    for (const PlayedGame& game : games) {
        for (std::size_t ply = 0; ply < game.steps.size(); ++ply) {
            const Step& step = game.steps[ply];
            if (step.best == no_cell || is_decided(step.score)) continue;

            const Color favourite = step.score >= 0 ? colors[ply % 2] : opposite(colors[ply % 2]);
            const double chance = 1 / (1 + std::exp(-std::abs(step.score) / double{score_unit}));
            Band& band = bands[std::lround(10 * chance) - 5];
            ++band.positions;
            band.foreseen += chance;
            band.won += static_cast<double>(game.winner == favourite);
            band.drawn += static_cast<double>(!game.winner);
        }
    }

    std::cout << games.size() << " games\npositions\tgiven\tscored\twon\tdrawn\n"
              << std::fixed << std::setprecision(1);
    for (const Band& band : bands) {
        const double each = 100.0 / std::max(band.positions, 1);
        std::cout << band.positions << '\t' << each * band.foreseen << '\t'
                  << each * (band.won + (band.drawn / 2)) << '\t' << each * band.won << '\t'
                  << each * band.drawn << '\n';
    }
}

}  // namespace sebaris::ai::bench
