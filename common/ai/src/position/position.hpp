// A board that keeps, move by move, what either colour would make on every free cell.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "sebaris/rules/game.hpp"

#include "position/lines.hpp"

namespace sebaris::ai {

/// A Zobrist hash of the stones, the turn, the rule and the size.
using Key = std::uint64_t;

extern const ByColor<std::array<Key, grid_area>> move_keys;

/// What a move, or a pass, changes in the key.
inline Key key_of_move(Cell cell, Color color) {
    return move_keys[color][cell];
}

/// What a stone of one colour would make on one cell.
struct Prospect {
    Shapes shapes = 0;
    Crossing crossing;
};

using Prospects = ByColor<std::array<Prospect, grid_area>>;

/// How many cells there are of each threat from a double three up, in one word, so that a move's
/// changes add up in a register.
class ThreatCounts {
public:
    int operator[](Threat threat) const {
        return static_cast<int>((bits_ >> shift_of(threat)) % (1U << bits_each));
    }

    void replace(Threat before, Threat after) { bits_ += one_of(after) - one_of(before); }

private:
    static constexpr int bits_each = 10;

    static constexpr int shift_of(Threat threat) {
        return bits_each * (static_cast<int>(threat) - static_cast<int>(Threat::double_three));
    }

    static std::uint64_t one_of(Threat threat) {
        static constexpr auto ones = [] {
            std::array<std::uint64_t, threat_count> all{};
            for (auto each = static_cast<int>(Threat::double_three); each < threat_count; ++each) {
                all[each] = std::uint64_t{1} << shift_of(static_cast<Threat>(each));
            }
            return all;
        }();
        return ones[static_cast<std::size_t>(threat)];
    }

    std::uint64_t bits_ = 0;
};

/// One cell whose prospect a move changed, kept to undo the move and to update the network.
struct Change {
    Prospect before;
    Crossing after;
    std::uint16_t cell = 0;
};

class Position {
public:
    /// `history` is the moves that led here, as far as they are known; the last two guide the
    /// search.
    Position(const Board& board, Rule rule, Color mover, std::span<const Move> history = {});
    explicit Position(const Game& game);

    /// Plays on a free cell, or passes with `no_cell`.
    void play(Cell cell);
    void undo();

    const Lines& lines() const { return lines_; }
    /// For trying stones out without the cost of `play`. They must be taken off again.
    Lines& scratch_lines() { return lines_; }

    Color mover() const { return mover_; }
    /// The colour that is not to move.
    Color opponent() const { return opposite(mover_); }
    Key key() const { return now().key; }
    Key key_after(Cell cell) const { return key() ^ key_of_move(cell, mover_); }
    /// Moves played on this object and not undone.
    int ply() const { return ply_; }
    Cell last_move() const { return now().last_move; }
    Cell move_before_last() const { return now().move_before_last; }

    int stone_count() const { return now().stone_count; }
    bool is_full() const { return stone_count() == lines_.size().area(); }
    bool is_legal(Cell cell) const {
        if (!lines_.is_free(cell)) return false;

        const Threat made = threat(cell, mover_);
        const bool is_suspect = made == Threat::forbidden || made >= Threat::double_three;
        return !is_suspect || !lines_.is_forbidden(cell, mover_);
    }

    const Prospects& prospects() const { return prospects_; }
    Shapes shapes(Cell cell, Color color) const { return prospects_[color][cell].shapes; }
    Crossing crossing(Cell cell, Color color) const { return prospects_[color][cell].crossing; }
    Threat threat(Cell cell, Color color) const { return crossing(cell, color).threat(); }

    /// The number of cells where `color` would make `threat`, a double three or more.
    int count(Color color, Threat threat) const { return now().tallies[color].counts[threat]; }
    /// The first cell where `color` would make `wanted`, a four or more; or else `no_cell`.
    Cell find(Color color, Threat wanted) const;

    /// Where `color` would make a four or more. A copy, since playing on may move the original.
    CellSet fours(Color color) const { return now().tallies[color].fours; }
    /// Where either colour would make a two or more.
    CellSet lively_cells() const {
        return now().tallies[Color::black].lively | now().tallies[Color::white].lively;
    }
    CellSet free_cells() const;
    CellSet legal_cells() const;

    /// What has changed for `color` since `earlier_ply`, in order.
    std::span<const Change> changes_since(int earlier_ply, Color color) const {
        const std::size_t first = states_[earlier_ply].tallies[color].change_count;
        return {changes_[color].data() + first, now().tallies[color].change_count - first};
    }

private:
    /// One colour's threats over the whole board.
    struct Tally {
        CellSet lively;
        CellSet fours;
        ThreatCounts counts;
        std::size_t change_count = 0;

        void update_sets(Cell cell, Threat before, Threat after);
    };

    /// The part that is copied at each move, because that is quicker than undoing it.
    struct State {
        ByColor<Tally> tallies;
        Key key = 0;
        Cell last_move = no_cell;
        Cell move_before_last = no_cell;
        int stone_count = 0;
    };

    const State& now() const { return states_[ply_]; }
    void make_room();
    template <int Reach>
    void update_around(Cell stone);
    void record(Color color, std::span<const std::uint32_t> changed);

    Lines lines_;
    Prospects prospects_;
    ByColor<std::vector<Change>> changes_;
    std::vector<State> states_;
    int ply_ = 0;
    Color mover_;
};

/// The legal cells within two steps of a stone; failing those the centre, or else all legal cells.
CellSet cells_near_stones(const Position& position);

}  // namespace sebaris::ai
