#include "draft.hpp"

#include "sebaris/rules/notation.hpp"

namespace sebaris::records {

std::optional<Point> point_from_top(std::int64_t column, std::int64_t row, BoardSize size) {
    if (column < 0 || row < 0 || column >= size.lines() || row >= size.lines()) return std::nullopt;
    return Point::at(static_cast<int>(column), size.lines() - 1 - static_cast<int>(row));
}

int row_from_top(Point point, BoardSize size) {
    return size.lines() - 1 - point.row();
}

std::optional<Color> last_move_winner(const Record& record, Rule rule) {
    if (record.moves.empty() || record.moves.back().is_pass()) return std::nullopt;

    Board board(record.size);
    Color mover = Color::white;
    for (const Move move : record.moves) {
        mover = opposite(mover);
        if (const auto point = move.point()) board.place(*point, mover);
    }
    if (winning_line(board, *record.moves.back().point(), mover, rule).empty()) return std::nullopt;
    return mover;
}

void Draft::play(std::optional<Move> move, const Line& source) {
    if (fault_) return;
    if (!move) return fail(Cause::off_board, source);
    if (ply() == limits::plies) {
        return fail(Cause::too_many_moves, {std::to_string(limits::plies), source.number});
    }

    if (const auto point = move->point(); point && !board_.place(*point, next_stone())) {
        return fail(point->is_on(record_.size) ? Cause::occupied : Cause::off_board, source);
    }
    record_.moves.push_back(*move);
}

void Draft::play_all(const Line& moves) {
    if (fault_) return;

    const auto parsed = parse_moves(moves.text);
    if (!parsed) {
        const bool is_point = parsed.error().kind == NotationError::Kind::off_board;
        return fail(is_point ? Cause::off_board : Cause::not_a_move,
                    {parsed.error().text, moves.number});
    }
    for (const Move move : *parsed) {
        play(move, {to_string(move), moves.number});
        if (fault_) return;
    }
}

void Draft::fail(Cause cause, const Line& source) {
    if (!fault_) fault_ = problem(cause, source.number, source.text);
}

Result<Record, Problem> Draft::finish() && {
    if (fault_) return *fault_;
    return std::move(record_);
}

}  // namespace sebaris::records
