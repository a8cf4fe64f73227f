// Frozen: see "Editions" in docs/engine.md.
#include "short_wins.hpp"

#include "search/fours.hpp"

namespace sebaris::ai::edition1 {
namespace {

constexpr std::uint64_t plays_between_polls = 512;
static_assert(short_win_plies == 7, "each move before the five has its own function here");

/// True of every point that Renju forbids Black, and of a few whose threes turn out to be false.
bool looks_forbidden(const Position& position, Cell cell) {
    const Shapes shapes = position.shapes(cell, Color::black);
    return position.threat(cell, Color::black) == Threat::forbidden ||
           count_shapes(shapes, Shape::open_three, Shape::wide_three) > 1;
}

/// Whether the mover has a four that is, or must be blocked, on a point that looks forbidden.
bool has_doubtful_four(const Position& position) {
    if (position.lines().rule() != Rule::renju) return false;

    bool has_one = false;
    for (const Cell cell : position.free_cells()) {
        const Shapes shapes = position.shapes(cell, position.mover());
        const bool is_four = count_shapes(shapes, Shape::four, Shape::open_four) > 0;
        has_one = has_one || (is_four && looks_forbidden(position, cell));
    }
    return has_one;
}

/// Whether a closed three on `cell` leads to a four that crosses another, or cannot be blocked.
bool prepares_unstoppable_four(const Position& position, Cell cell) {
    const Color us = position.mover();
    const Lines& lines = position.lines();
    bool prepares = false;
    const auto look = [&](Cell four) {
        prepares = prepares || position.threat(four, us) >= Threat::four ||
                   (lines.has_fouls(position.opponent()) && looks_forbidden(position, four));
    };

    for (int direction = 0; direction < direction_count; ++direction) {
        if (shape_in(position.shapes(cell, us), direction) < Shape::closed_three) continue;

        const View view = lines.view(cell, direction, us);
        for_each_cell(lines.shape_lookup(us).to_four(view), cell, direction, look);
    }
    return prepares;
}

/// Every move that might bring a five in three moves, when there is none in two. In Renju a stone
/// anywhere can change whether a point is forbidden.
CellSet third_last_moves(const Position& position) {
    if (has_doubtful_four(position)) return position.free_cells();

    CellSet cells;
    for (const Cell cell : position.lively_cells()) {
        const bool is_threat = position.threat(cell, position.mover()) >= Threat::three;
        cells.flip_if(is_threat || prepares_unstoppable_four(position, cell), cell);
    }
    return cells;
}

/// The same for a five in four moves: the stone is one of the five, or spoils a counter-four.
CellSet fourth_last_moves(const Position& position) {
    if (position.lines().rule() == Rule::renju) return position.free_cells();

    CellSet cells = position.fours(position.opponent());
    for (const Cell cell : position.free_cells()) {
        const Shapes shapes = position.shapes(cell, position.mover());
        if (count_shapes(shapes, Shape::closed_two, Shape::five) > 0) cells.insert(cell);
    }
    return cells;
}

/// Minimax that leaves out only what cannot change the answer. Once stopped, it finds no more wins.
class ShortWins {
public:
    ShortWins(Position& position, std::uint64_t node_budget, const ShouldStop& should_stop)
        : position_(&position), node_budget_(node_budget), should_stop_(&should_stop) {}

    std::uint64_t nodes() const { return nodes_; }

    Cell quickest_win(int most_plies) {
        const Cell five = position_->find(position_->mover(), Threat::five);
        if (five != no_cell || most_plies == 1) return five;

        const Cell block = position_->find(position_->opponent(), Threat::five);
        if (block != no_cell) return wins_with(block, most_plies) ? block : no_cell;

        Cell cell = unstoppable_four();
        if (cell == no_cell && most_plies >= 5) cell = win_among(third_last_moves(*position_), 5);
        if (cell == no_cell && most_plies >= 7) cell = win_among(fourth_last_moves(*position_), 7);
        return cell;
    }

private:
    Cell unstoppable_four() {
        const Color us = position_->mover();
        for (const Cell cell : position_->fours(us)) {
            const bool is_open = position_->threat(cell, us) == Threat::open_four;
            const bool may_win = is_open || (position_->lines().has_fouls(position_->opponent()) &&
                                             looks_forbidden(*position_, block_of(cell)));
            if (may_win && wins_with(cell, 3)) return cell;
        }
        return no_cell;
    }

    Cell block_of(Cell four) const {
        return five_point_after(position_->lines(), four, position_->mover());
    }

    /// Threats come first, as they are the cheapest to prove.
    Cell win_among(const CellSet& cells, int plies) {
        for (const bool wants_threat : {true, false}) {
            for (const Cell cell : cells) {
                const bool is_threat = position_->threat(cell, position_->mover()) >= Threat::three;
                if (is_threat == wants_threat && wins_with(cell, plies)) return cell;
            }
        }
        return no_cell;
    }

    bool wins_with(Cell cell, int plies) {
        if (is_stopped_ || !position_->is_legal(cell) || !play(cell)) return false;

        const bool has_won = loses(plies - 1);
        position_->undo();
        return has_won;
    }

    bool loses(int plies) {
        if (position_->count(position_->mover(), Threat::five) > 0) return false;

        const Cell block = position_->find(position_->opponent(), Threat::five);
        if (block != no_cell) {
            const bool holds = position_->count(position_->opponent(), Threat::five) == 1 &&
                               position_->is_legal(block);
            return !holds || refutation(block, plies) != no_cell;
        }
        if (plies == 2) return false;

        // The likeliest defence takes the point that would refute a pass.
        const Cell threat = refutation(no_cell, plies);
        return threat != no_cell && fails(threat, plies) && every_defence_fails(plies);
    }

    bool every_defence_fails(int plies) {
        const Color attacker = position_->opponent();
        const bool faces_three = position_->count(attacker, Threat::open_four) > 0 &&
                                 !position_->lines().has_fouls(attacker);
        if (faces_three) return all_fail(answers_to_three(*position_), plies);

        const CellSet fours = position_->fours(Color::black) | position_->fours(Color::white);
        return all_fail(fours, plies) && all_fail(position_->free_cells(), plies, fours);
    }

    bool all_fail(const CellSet& defences, int plies, const CellSet& known_to_fail = {}) {
        auto cell = defences.begin();
        while (cell != CellSet::end() && (known_to_fail.contains(*cell) || fails(*cell, plies))) {
            ++cell;
        }
        return cell == CellSet::end();
    }

    bool fails(Cell defence, int plies) {
        return !position_->is_legal(defence) || refutation(defence, plies) != no_cell;
    }

    Cell refutation(Cell defence, int plies) {
        if (!play(defence)) return no_cell;

        const Cell cell = quickest_win(plies - 1);
        position_->undo();
        return cell;
    }

    /// Plays nothing, and says so, once the look must end.
    bool play(Cell cell) {
        const bool is_poll_due = (nodes_ + 1) % plays_between_polls == 0 && *should_stop_;
        is_stopped_ = is_stopped_ || nodes_ == node_budget_ || (is_poll_due && (*should_stop_)());
        if (is_stopped_) return false;

        ++nodes_;
        position_->play(cell);
        return true;
    }

    Position* position_;
    std::uint64_t node_budget_;
    const ShouldStop* should_stop_;
    std::uint64_t nodes_ = 0;
    bool is_stopped_ = false;
};

}  // namespace

ShortWin find_short_win(Position& position, std::uint64_t node_budget,
                        const ShouldStop& should_stop) {
    ShortWins search(position, node_budget, should_stop);
    const Cell move = search.quickest_win(short_win_plies);
    return {.move = move, .nodes = search.nodes()};
}

}  // namespace sebaris::ai::edition1
