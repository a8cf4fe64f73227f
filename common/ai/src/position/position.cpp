#include "position/position.hpp"

#include "random.hpp"

namespace sebaris::ai {
namespace {

constexpr std::size_t most_changes_a_move = 1 + (direction_count * 2 * reach);

constexpr Key turn_key = Random(1).next();

/// The cells whose shapes a move changes for one colour, each packed with its new shapes.
class ChangedCells {
public:
    /// Has no branch, since no predictor can tell which cells change.
    void add_if_changed(Cell cell, Shapes before, Shapes after) {
        items_[count_] = (static_cast<std::uint32_t>(cell) << 16) | after;
        count_ += static_cast<std::size_t>(before != after);
    }

    std::span<const std::uint32_t> items() const { return {items_.data(), count_}; }

private:
    std::array<std::uint32_t, most_changes_a_move> items_;
    std::size_t count_ = 0;
};

}  // namespace

constexpr decltype(move_keys) move_keys = [] {
    ByColor<std::array<Key, grid_area>> keys;
    Random random(2);
    for (const Color color : colors) {
        keys[color][no_cell] = turn_key;
        for (Cell cell = no_cell + 1; cell < grid_area; ++cell) {
            keys[color][cell] = random.next() ^ turn_key;
        }
    }
    return keys;
}();

Position::Position(const Game& game)
    : Position(game.board(), game.variant().rule, game.next_stone(), game.moves()) {}

Position::Position(const Board& board, Rule rule, Color mover, std::span<const Move> history)
    : lines_(board, rule), states_(1), mover_(mover) {
    State& state = states_.front();
    const int variant = (static_cast<int>(rule) * grid_width) + board.size().lines();
    state.key = Random(variant).next() ^ (mover == Color::white ? turn_key : 0);
    state.stone_count = board.stone_count();
    for (const Move move : history) {
        state.move_before_last = state.last_move;
        state.last_move = cell_of(move);
    }

    for (const Point point : Board(board.size()).free_points()) {
        const Cell cell = cell_of(point);
        if (const auto stone = board.at(point)) state.key ^= key_of_move(cell, *stone) ^ turn_key;

        for (const Color color : colors) {
            const Shapes all = lines_.shapes(cell, color);
            prospects_[color][cell] = {.shapes = all,
                                       .crossing = lines_.crossing_lookup(color)[all]};
            state.tallies[color].update_sets(cell, Threat::none, threat(cell, color));
            state.tallies[color].counts.replace(Threat::none, threat(cell, color));
        }
    }
}

void Position::Tally::update_sets(Cell cell, Threat before, Threat after) {
    lively.flip_if((before >= Threat::two) != (after >= Threat::two), cell);
    fours.flip_if((before >= Threat::four) != (after >= Threat::four), cell);
}

void Position::make_room() {
    states_.resize(2 * states_.size());
    for (const Color color : colors) {
        changes_[color].resize(states_.size() * most_changes_a_move);
    }
}

void Position::play(Cell cell) {
    if (static_cast<std::size_t>(++ply_) == states_.size()) make_room();

    State& state = states_[ply_];
    state = states_[ply_ - 1];
    state.key ^= key_of_move(cell, mover_);
    state.move_before_last = state.last_move;
    state.last_move = cell;

    if (cell != no_cell) {
        ++state.stone_count;
        lines_.toggle(cell, mover_);
        if (lines_.minds_overlines()) {
            update_around<reach>(cell);
        } else {
            update_around<reach - 1>(cell);
        }
    }
    mover_ = opponent();
}

template <int Reach>
void Position::update_around(Cell stone) {
    ChangedCells black;
    ChangedCells white;
    black.add_if_changed(stone, shapes(stone, Color::black), 0);
    white.add_if_changed(stone, shapes(stone, Color::white), 0);

#pragma GCC unroll 4
    for (int direction = 0; direction < direction_count; ++direction) {
        const Window line = lines_.window(stone, direction);

#pragma GCC unroll 11
        for (int offset = -Reach; offset <= Reach; ++offset) {
            if (offset == 0) continue;

            const Cell cell = stone + (offset * steps[direction]);
            const Views views(moved_along(line, offset));
            const auto look = [&](Color color, ChangedCells& changed) {
                const Shapes before = shapes(cell, color);
                const Shapes others = before & static_cast<Shapes>(~only(Shape::five, direction));
                const Shape shape = lines_.shape_lookup(color).shape(views[color]);
                changed.add_if_changed(cell, before, others | only(shape, direction));
            };
            look(Color::black, black);
            look(Color::white, white);
        }
    }

    record(Color::black, black.items());
    record(Color::white, white.items());
}

void Position::record(Color color, std::span<const std::uint32_t> changed) {
    Tally& tally = states_[ply_].tallies[color];
    const CrossingLookup& crossings = lines_.crossing_lookup(color);
    Change* change = &changes_[color][tally.change_count];
    tally.change_count += changed.size();
    ThreatCounts counts = tally.counts;

    for (const std::uint32_t item : changed) {
        const auto cell = static_cast<std::uint16_t>(item >> 16);
        const auto all = static_cast<Shapes>(item);
        const Prospect before = prospects_[color][cell];
        const Crossing after = crossings[all];

        *change++ = {.before = before, .after = after, .cell = cell};
        prospects_[color][cell] = {.shapes = all, .crossing = after};
        tally.update_sets(cell, before.crossing.threat(), after.threat());
        counts.replace(before.crossing.threat(), after.threat());
    }
    tally.counts = counts;
}

void Position::undo() {
    mover_ = opponent();
    if (last_move() != no_cell) lines_.toggle(last_move(), mover_);

    for (const Color color : colors) {
        for (const Change& change : changes_since(ply_ - 1, color)) {
            prospects_[color][change.cell] = change.before;
        }
    }
    --ply_;
}

Cell Position::find(Color color, Threat wanted) const {
    if (count(color, wanted) == 0) return no_cell;

    for (const Cell cell : fours(color)) {
        if (threat(cell, color) == wanted) return cell;
    }
    return no_cell;
}

CellSet Position::free_cells() const {
    CellSet cells;
    for (int row = 0; row < lines_.size().lines(); ++row) {
        for (int column = 0; column < lines_.size().lines(); ++column) {
            cells.flip_if(lines_.is_free(cell_at(column, row)), cell_at(column, row));
        }
    }
    return cells;
}

CellSet Position::legal_cells() const {
    CellSet cells;
    for (const Cell cell : free_cells()) {
        cells.flip_if(is_legal(cell), cell);
    }
    return cells;
}

CellSet cells_near_stones(const Position& position) {
    const Lines& lines = position.lines();
    const auto is_near_a_stone = [&lines](Cell cell) {
        for (int rows = -2; rows <= 2; ++rows) {
            for (int columns = -2; columns <= 2; ++columns) {
                const Cell other = cell + (rows * grid_width) + columns;
                if (lines.has_stone(other, Color::black) || lines.has_stone(other, Color::white)) {
                    return true;
                }
            }
        }
        return false;
    };

    const CellSet legal = position.legal_cells();
    CellSet cells;
    for (const Cell cell : legal) {
        if (is_near_a_stone(cell)) cells.insert(cell);
    }
    if (position.stone_count() == 0) cells.insert(cell_of(Point::centre(lines.size())));
    return cells.empty() ? legal : cells;
}

}  // namespace sebaris::ai
