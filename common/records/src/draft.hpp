// A record while it is being read. It checks each move, and remembers the first fault.
#pragma once

#include "sebaris/rules/board.hpp"

#include "findings.hpp"
#include "text.hpp"

namespace sebaris::records {

/// The point in a file that counts from 0, with rows from the top. Nothing if it is off the board.
std::optional<Point> point_from_top(std::int64_t column, std::int64_t row, BoardSize size);
int row_from_top(Point point, BoardSize size);

/// Whose five the last move made, if it made one.
std::optional<Color> last_move_winner(const Record& record, Rule rule);

class Draft {
public:
    explicit Draft(BoardSize size = {}) : board_(size) { record_.size = size; }

    /// For all but the size and the moves.
    Record& record() { return record_; }
    const Board& board() const { return board_; }
    std::size_t ply() const { return record_.moves.size(); }
    Color next_stone() const { return ply() % 2 == 0 ? Color::black : Color::white; }
    bool has_failed() const { return fault_.has_value(); }

    /// No move at all stands for one that is off the board. `source` is how the file spells it.
    void play(std::optional<Move> move, const Line& source);
    /// Plays moves in the project's own notation.
    void play_all(const Line& moves);
    void fail(Cause cause, const Line& source);

    Result<Record, Problem> finish() &&;

private:
    Record record_;
    Board board_;
    std::optional<Problem> fault_;
};

}  // namespace sebaris::records
