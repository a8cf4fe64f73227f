// The levels' win rates against each other and against two scripted players.
#include <algorithm>
#include <functional>
#include <iomanip>
#include <iostream>
#include <stdexcept>

#include "sebaris/ai/computer.hpp"

#include "commands.hpp"
#include "position/position.hpp"
#include "processor_time.hpp"
#include "random.hpp"

namespace sebaris::ai::bench {
namespace {

struct Player {
    std::string_view name;
    std::function<Move(const Game&, Random&)> move;
};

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

/// Extends its best line, blocks fours, and notices half the open threes.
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

/// Misses no three or four, and makes a double threat when it has one, but reads nothing ahead.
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

Player computer(Level level) {
    const auto move = [level](const Game& game, Random& random) {
        const auto seed = static_cast<std::uint32_t>(random.next());
        return std::get<Move>(*act({.level = level, .seed = seed}, game));
    };
    return {.name = name_of(level), .move = move};
}

void play_match(const Player& first, const Player& second, int games) {
    ByColor<int> wins;
    int moves = 0;
    Milliseconds thinking{};

    for (int number = 0; number < games; ++number) {
        const Color color = colors[number % 2];
        Random random(number);
        Game game;

        while (!game.outcome()) {
            const bool is_first = game.next_stone() == color;
            const Milliseconds start = processor_time();
            const Move move = (is_first ? first : second).move(game, random);
            if (!game.play(move)) throw std::logic_error("illegal move " + to_string(move));

            if (is_first) thinking += processor_time() - start;
            moves += static_cast<int>(is_first);
        }
        if (const auto& end = game.outcome(); end && end->winner == color) ++wins[color];
    }

    const auto percent = [](int part, int whole) { return 100.0 * part / std::max(whole, 1); };
    std::cout << std::fixed << std::setprecision(1) << first.name << " beats " << second.name
              << ": " << percent(wins[Color::black] + wins[Color::white], games) << "% of " << games
              << " (as Black " << percent(wins[Color::black], (games + 1) / 2) << "%, as White "
              << percent(wins[Color::white], games / 2) << "%), " << std::setprecision(2)
              << thinking.count() / moves << " ms a move\n";
}

}  // namespace

void rate_levels(int games) {
    const Player random{.name = "random", .move = random_move};
    const Player beginner{.name = "beginner", .move = beginner_move};
    const Player casual{.name = "casual", .move = casual_move};

    play_match(computer(Level::easy), random, games);
    play_match(beginner, computer(Level::easy), games);
    play_match(computer(Level::normal), computer(Level::easy), games);
    play_match(computer(Level::normal), beginner, games);
    play_match(casual, computer(Level::normal), games);
    play_match(computer(Level::expert), computer(Level::normal), games);
}

}  // namespace sebaris::ai::bench
