// Frozen: see "Editions" in docs/engine.md.
#include "habits.hpp"

#include <algorithm>
#include <climits>
#include <utility>

#include "../1/edition.hpp"
#include "../1/search/root.hpp"
#include "../1/short_wins.hpp"
#include "../1/swap2.hpp"
#include "slips.hpp"

namespace sebaris::ai::edition2 {
namespace {

using edition1::CandidateMoves;
using edition1::CellSet;
using edition1::Danger;
using edition1::Threat;

constexpr std::size_t table_buckets = 1024;
/// The early sway falls to nothing over this many stones.
constexpr int early_stones = 14;
/// A glance takes in no more moves than this, so even a poor one is one that a person might play.
constexpr int moves_at_a_glance = 12;

int early_sway(const Habits& habits, const Position& position) {
    return habits.early_sway * std::max(early_stones - position.stone_count(), 0) / early_stones;
}

/// The moves that come to mind in `seen`, which may lack a stone that `position` has.
CandidateMoves moves_in_mind(Position& seen, const Position& position) {
    const auto legal = [&](const CellSet& cells) {
        CellSet kept;
        for (const Cell cell : cells) {
            if (position.is_legal(cell)) kept.insert(cell);
        }
        return kept;
    };

    if (seen.count(seen.opponent(), Threat::open_four) > 0) {
        const CellSet answers = legal(answers_to_three(seen));
        if (!answers.empty()) return {.cells = answers, .danger = Danger::open_four};
    }
    return {.cells = cells_near_stones(position)};
}

/// Plays by the look of the board, and reads nothing but its own fours.
Cell glance(const Habits& habits, const Game& game, const Position& position, Random& random) {
    Position seen(board_as_noticed(game.board(), position, habits.slip_percent, random),
                  game.variant().rule, game.next_stone(), game.moves());

    const Cell block = seen.find(seen.opponent(), Threat::five);
    if (position.is_legal(block)) return block;

    edition1::FourSolver fours(seen);
    const edition1::FourLimits limits{.fours = habits.fours_seen, .nodes = 100, .is_hasty = true};
    if (block == edition1::no_cell && !random.chance(habits.slip_percent / 2) &&
        fours.wins(seen.mover(), limits) && position.is_legal(fours.line().front())) {
        return fours.line().front();
    }

    edition1::MoveQueue queue;
    queue.fill(seen, moves_in_mind(seen, position), edition1::Evaluator(seen).evaluate());

    const int whim = habits.whim + early_sway(habits, position);
    std::pair best{INT_MIN, edition1::no_cell};
    for (int left = moves_at_a_glance; left > 0 && !queue.empty(); --left) {
        const auto [cell, doubt] = queue.pop();
        best = std::max(best, {random.below(whim + 1) - doubt, cell});
    }
    return best.second;
}

Cell read_ahead(const Habits& habits, Position& position, Random& random,
                const ShouldStop& should_stop) {
    if (habits.finds_short_wins) {
        const Cell win = find_short_win(position, edition1::short_win_nodes, should_stop).move;
        if (win != edition1::no_cell) return win;
    }

    edition1::Search search(position, table_buckets);
    if (const auto win = immediate_win(search)) return win->move;

    search.allow(search.nodes() + habits.nodes, should_stop);
    const int sway = habits.sway + early_sway(habits, position);
    return deepen(search, {.noise = sway, .seed = random.next()}).move;
}

}  // namespace

std::optional<Action> act_by_habit(const Habits& habits, std::uint32_t seed, const Game& game,
                                   const ShouldStop& should_stop) {
    if (!edition1::knows(game.variant())) return std::nullopt;

    Position position(game);
    Random random(position.key() ^ Random(seed).next());
    if (game.phase() != Phase::play) {
        return swap2_action(game, habits.opening_nodes, random, should_stop);
    }

    Cell cell = position.find(position.mover(), Threat::five);
    if (cell == edition1::no_cell) {
        cell = random.chance(habits.care_percent)
                   ? read_ahead(habits, position, random, should_stop)
                   : glance(habits, game, position, random);
    }
    return edition1::move_of(cell);
}

}  // namespace sebaris::ai::edition2
