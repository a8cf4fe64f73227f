// Swap2: placing stones that favour neither colour, and choosing between the colours.
#include <algorithm>
#include <cstdlib>
#include <vector>

#include "openings/strategies.hpp"
#include "search/root.hpp"

namespace sebaris::ai {
namespace {

constexpr std::size_t opener_table_bytes = std::size_t{1} << 20;
/// How many of the stones that look evenest get a search.
constexpr std::size_t shortlist_size = 12;
/// With less advantage than this for either colour, there is nothing to gain by choosing.
constexpr Score even_margin = 25;

class Opener {
public:
    Opener(const Game& game, const ShouldStop& should_stop)
        : position_(game),
          search_(position_, table_, parameters_for(Aim::play)),
          should_stop_(&should_stop) {}

    Score score_for_mover(std::uint64_t nodes) {
        search_.allow(search_.nodes() + nodes, *should_stop_);
        return choose_move(search_, {.wants_score = true}).score;
    }

    /// The stone that leaves the chooser least to gain.
    Cell evenest_stone(std::uint64_t nodes) {
        Stones stones;
        for (const Cell cell : position_.legal_cells()) {
            search_.play(cell);
            stones.emplace_back(std::abs(search_.estimate()), cell);
            search_.undo();
        }
        std::ranges::sort(stones);
        stones.resize(std::min(stones.size(), shortlist_size));

        std::pair best{infinite_score, stones.front().second};
        for (const auto& [estimate, cell] : stones) {
            search_.play(cell);
            const Score score = score_for_mover(nodes / shortlist_size);
            search_.undo();

            if (*should_stop_ && (*should_stop_)()) break;
            best = std::min(best, {std::abs(score), cell});
        }
        return best.second;
    }

    /// A stone that only sets the scene: near the last, or else off the centre, where Black would
    /// be too strong to even out.
    Cell scattered_stone(Random& random) const {
        const int lines = position_.lines().size().lines();
        const Cell centre = cell_of(Point::centre(position_.lines().size()));

        std::vector<Cell> cells;
        for (const Cell cell : position_.legal_cells()) {
            const int steps_out = distance(cell, centre);
            const bool suits = position_.stone_count() == 0
                                   ? steps_out >= lines / 5 && steps_out <= lines / 3
                                   : distance(cell, position_.last_move()) <= 3;
            if (suits) cells.push_back(cell);
        }
        return cells[random.below(static_cast<int>(cells.size()))];
    }

private:
    using Stones = std::vector<std::pair<Score, Cell>>;

    Position position_;
    TranspositionTable table_{opener_table_bytes};
    Search search_;
    const ShouldStop* should_stop_;
};

}  // namespace

Action swap2_strategy(const Game& game, std::uint64_t nodes, Random& random,
                      const ShouldStop& should_stop) {
    Opener opener(game, should_stop);
    if (game.due().is_opening_stone()) {
        const bool is_last_stone = game.ply() + 1 == game.opening_plies();
        return move_of(is_last_stone ? opener.evenest_stone(nodes)
                                     : opener.scattered_stone(random));
    }

    // White has the next stone at both choices.
    const Score for_white = opener.score_for_mover(nodes);
    const bool may_place_two = !game.objection_to(Choice::place_two);
    if (may_place_two && std::abs(for_white) < even_margin) return Choice::place_two;
    return for_white >= 0 ? Choice::white : Choice::black;
}

}  // namespace sebaris::ai
