#include "opponents/players.hpp"

#include <algorithm>
#include <iomanip>
#include <iostream>
#include <stdexcept>

#include "sebaris/ai/ladder.hpp"

#include "position/position.hpp"
#include "processor_time.hpp"
#include "random.hpp"

namespace sebaris::ai::bench {
namespace {

/// The cell that `judge` likes best, with ties broken by chance.
template <typename Judge>
Move best_move(const CellSet& cells, Random& random, Judge judge) {
    std::pair best{-1, no_cell};
    for (const Cell cell : cells) {
        best = std::max(best, {(judge(cell) * 1000) + random.below(1000), cell});
    }
    return move_of(best.second);
}

Move random_move(const Game& game, Random& random) {
    return best_move(Position(game).free_cells(), random, [](Cell) { return 0; });
}

Move beginner_move(const Game& game, Random& random) {
    const Position position(game);
    const bool notices_threes = random.chance(50);

    return best_move(cells_near_stones(position), random, [&](Cell cell) {
        const Threat theirs = position.threat(cell, position.opponent());
        Shape line = Shape::dead;
        for (int direction = 0; direction < direction_count; ++direction) {
            line = std::max(line, shape_in(position.shapes(cell, position.mover()), direction));
        }

        if (line == Shape::five) return 400;
        if (theirs == Threat::five) return 300;
        if (line == Shape::open_four) return 200;
        if (theirs == Threat::open_four && notices_threes) return 100;
        return static_cast<int>(line);
    });
}

Move casual_move(const Game& game, Random& random) {
    const Position position(game);

    return best_move(cells_near_stones(position), random, [&](Cell cell) {
        const Threat ours = position.threat(cell, position.mover());
        const Threat theirs = position.threat(cell, position.opponent());
        const auto rank = [](Threat threat) { return static_cast<int>(threat); };

        if (ours == Threat::five) return 600;
        if (theirs == Threat::five) return 500;
        if (ours >= Threat::four_three) return 400 + rank(ours);
        if (theirs == Threat::open_four) return 300 + rank(ours);
        if (ours == Threat::double_three) return 200;

        const auto quiet = [&](Threat threat) { return threat < Threat::four ? rank(threat) : 2; };
        return (2 * quiet(ours)) + quiet(theirs);
    });
}

Player scripted(std::string name, Move (*move)(const Game&, Random&)) {
    return {.name = std::move(name), .move = [move](const Game& game, std::uint32_t seed) {
                Random random((std::uint64_t{seed} << 32) + game.ply());
                return move(game, random);
            }};
}

}  // namespace

Player level_player(Level level, int edition) {
    return {
        .name = std::string(name_of(level)) + " of edition " + std::to_string(edition),
        .move = [level, edition](const Game& game, std::uint32_t seed) {
            return std::get<Move>(*act({.level = level, .seed = seed, .edition = edition}, game));
        }};
}

Player rung_player(int rung) {
    return {.name = "rung " + std::to_string(rung),
            .move = [rung](const Game& game, std::uint32_t seed) {
                return std::get<Move>(*act_on_rung(rung, seed, game));
            }};
}

Player random_player() {
    return scripted("random", random_move);
}

Player beginner() {
    return scripted("beginner", beginner_move);
}

Player casual_player() {
    return scripted("casual", casual_move);
}

double play_match(const Player& first, const Player& second, int games, Rule rule) {
    int wins = 0;
    int draws = 0;
    int moves = 0;
    Milliseconds thinking{};

    for (int number = 0; number < games; ++number) {
        const Color color = colors[number % 2];
        Game game({.rule = rule});

        while (!game.outcome()) {
            const bool is_first = game.next_stone() == color;
            const auto seed = static_cast<std::uint32_t>((2 * number) + (is_first ? 0 : 1));
            const Milliseconds start = processor_time();
            const Move move = (is_first ? first : second).move(game, seed);
            if (!game.play(move)) throw std::logic_error("illegal move " + to_string(move));

            if (is_first) thinking += processor_time() - start;
            moves += static_cast<int>(is_first);
        }
        wins += static_cast<int>(game.outcome()->winner == color);
        draws += static_cast<int>(!game.outcome()->winner);
    }

    const double score = (wins + (draws / 2.0)) / games;
    std::cout << std::fixed << std::setprecision(1) << first.name << " against " << second.name
              << ": " << 100 * score << "% (won " << wins << ", lost " << games - wins - draws
              << ", drawn " << draws << "), " << std::setprecision(2) << thinking.count() / moves
              << " ms a move\n"
              << std::flush;
    return score;
}

}  // namespace sebaris::ai::bench
