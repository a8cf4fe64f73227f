// Frozen: see "Editions" in docs/engine.md.
#include "rules_of_thumb.hpp"

#include <algorithm>
#include <climits>

#include "search/fours.hpp"

namespace sebaris::ai::edition1 {
namespace {

// How often, in percent, Easy sees each thing.
constexpr int easy_sees_own_three = 55;
constexpr int easy_sees_three = 40;
constexpr int easy_sees_four = 80;

/// Normal sees a four that leads to an open four, and no further.
constexpr FourLimits normal_fours{.fours = 2, .nodes = 100, .is_hasty = true};

/// What making each shape is worth, in the order of `Shape`.
constexpr std::array<int, shape_count> shape_worth{0,  0,  1,  2,  4,  5,  12,  14,
                                                   16, 15, 17, 40, 48, 30, 400, 2000};
constexpr int double_threat_worth = 150;

/// What `color` would make on a cell, to someone who notices nothing above `best_seen`.
int worth(const Position& position, Cell cell, Color color, Shape best_seen = Shape::five) {
    int sum = 0;
    for (int direction = 0; direction < direction_count; ++direction) {
        const Shape shape = shape_in(position.shapes(cell, color), direction);
        if (shape <= best_seen) sum += shape_worth[static_cast<std::size_t>(shape)];
    }
    return sum;
}

int worth_of_attack(const Position& position, Cell cell, Color color) {
    const Threat threat = position.threat(cell, color);
    const bool is_double = threat == Threat::double_three || threat == Threat::four_three;
    return worth(position, cell, color) + (is_double ? double_threat_worth : 0);
}

template <typename Judge>
Cell best_of(const Position& position, const CellSet& cells, Judge judge) {
    Cell best = no_cell;
    int best_worth = INT_MIN;
    for (const Cell cell : cells) {
        if (!position.is_legal(cell)) continue;

        if (const int value = judge(cell); value > best_worth) {
            best = cell;
            best_worth = value;
        }
    }
    return best;
}

Cell legal_threat(const Position& position, Color color, Threat threat) {
    const Cell cell = position.find(color, threat);
    return position.is_legal(cell) ? cell : no_cell;
}

/// The most that the mover can make with its next stone, short of a double threat, which Normal
/// does not see coming.
int best_reply(const Position& position) {
    int best = 0;
    for (const Cell cell : position.lively_cells()) {
        best = std::max(best, worth(position, cell, position.mover()));
    }
    return best;
}

}  // namespace

Cell easy_move(Position& position, Random& random) {
    const Color us = position.mover();
    const Color them = position.opponent();
    if (const Cell five = position.find(us, Threat::five); five != no_cell) return five;

    const Cell block = legal_threat(position, them, Threat::five);
    if (random.chance(easy_sees_four) && block != no_cell) return block;

    // What Easy overlooks is worth nothing to it, so it plays on with its own plans nearby.
    const Shape ours = random.chance(easy_sees_own_three) ? Shape::open_four : Shape::wide_three;
    const Shape theirs = random.chance(easy_sees_three) ? Shape::open_four : Shape::widest_two;
    return best_of(position, cells_near_stones(position), [&](Cell cell) {
        const int attack = worth(position, cell, us, ours);
        const int defence = worth(position, cell, them, theirs);
        return attack + (defence / 2) + random.below(40);
    });
}

Cell normal_move(Position& position, Random& random) {
    const Color us = position.mover();
    const Color them = position.opponent();
    if (const Cell five = position.find(us, Threat::five); five != no_cell) return five;
    if (const Cell block = legal_threat(position, them, Threat::five); block != no_cell) {
        return block;
    }
    if (FourSolver fours(position); fours.wins(us, normal_fours)) return fours.line().front();

    const auto judge = [&](Cell cell) {
        const int now =
            (4 * worth_of_attack(position, cell, us)) + (2 * worth(position, cell, them));
        position.play(cell);
        const int reply = best_reply(position);
        position.undo();
        return now - (2 * reply) + random.below(24);
    };

    if (position.count(them, Threat::open_four) > 0) {
        const Cell block = best_of(position, position.fours(them), judge);
        if (block != no_cell) return block;
    }
    return best_of(position, cells_near_stones(position), judge);
}

}  // namespace sebaris::ai::edition1
