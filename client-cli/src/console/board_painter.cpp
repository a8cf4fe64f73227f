#include "console/board_painter.hpp"

#include <algorithm>

namespace sebaris::cli {
namespace {

struct Glyph {
    std::string_view text;
    Ink ink;
};

constexpr int numbers_width = 3;

bool is_drawn(const Canvas& canvas) {
    return canvas.has_color() && canvas.has_unicode();
}

bool is_among(const std::vector<Point>& points, Point point) {
    return std::ranges::find(points, point) != points.end();
}

Glyph stone_glyph(const Canvas& canvas, Color color, Hue back) {
    const bool is_black = color == Color::black;
    const std::string_view letter = is_black ? "X" : "O";
    // Bold turns black grey on many terminals, and makes white bright.
    return {is_drawn(canvas) ? "●" : letter,
            {.fore = is_black ? Hue::black : Hue::white,
             .back = back,
             .is_bold = !is_black || !canvas.has_color()}};
}

class BoardPainter {
public:
    BoardPainter(Canvas& canvas, const BoardView& view, Point cursor)
        : canvas_(canvas),
          view_(view),
          lines_(view.board.size().lines()),
          cursor_(view.has_cursor ? std::optional(cursor) : std::nullopt) {}

    void paint(Cell corner) {
        for (int line = 0; line < lines_; ++line) {
            const std::string letter(1, static_cast<char>('a' + line));
            canvas_.put({corner.row, corner.column + numbers_width + 1 + (2 * line)}, letter,
                        coordinate_ink(cursor_ && cursor_->column() == line));
            paint_row({corner.row + lines_ - line, corner.column}, line);
        }
    }

private:
    static Ink coordinate_ink(bool is_at_cursor) {
        return {.is_bold = is_at_cursor, .is_faint = !is_at_cursor};
    }

    void paint_row(Cell start, int row) {
        const std::string number = std::to_string(row + 1);
        canvas_.put({start.row, start.column + 2 - width_of(number)}, number,
                    coordinate_ink(cursor_ && cursor_->row() == row));

        for (int column = 0; column <= lines_; ++column) {
            const Cell at{start.row, start.column + numbers_width + (2 * column)};
            const auto point = point_at(column, row);
            const Glyph gap = gap_between(point_at(column - 1, row), point);
            canvas_.put(at, gap.text, gap.ink);
            if (!point) continue;

            const Glyph glyph = glyph_of(*point);
            canvas_.put({at.row, at.column + 1}, glyph.text, glyph.ink);
            if (cursor_) canvas_.link({at.row, at.column + 1}, 2, to_string(*point));
        }
    }

    std::optional<Point> point_at(int column, int row) const {
        return column < lines_ ? Point::at(column, row) : std::nullopt;
    }

    bool is_lit(Point point) const {
        return is_among(view_.winning_line, point) || is_among(view_.marked, point);
    }

    Hue back_of(std::optional<Point> point) const {
        if (!point) return Hue::wood;
        if (view_.is_last(*point)) return Hue::orange;
        if (is_lit(*point) || is_among(view_.opening.proposed, *point)) return Hue::green;
        return is_among(view_.opening.square, *point) ? Hue::pale_wood : Hue::wood;
    }

    Glyph glyph_of(Point point) const {
        if (const auto stone = view_.board.at(point)) {
            Glyph glyph = stone_glyph(canvas_, *stone, back_of(point));
            glyph.ink.is_reversed = !canvas_.has_color() && is_lit(point);
            return glyph;
        }
        if (is_among(view_.forbidden, point)) {
            return {is_drawn(canvas_) ? "×" : "#",
                    {.fore = Hue::red, .back = Hue::wood, .is_bold = true}};
        }
        if (is_among(view_.opening.proposed, point))
            return {"?",
                    {.fore = Hue::black, .back = Hue::green, .is_reversed = !canvas_.has_color()}};
        if (is_among(view_.opening.ruled_out, point))
            return {"=", {.fore = Hue::red, .back = Hue::wood, .is_bold = true}};

        const std::string_view dot = is_among(view_.opening.square, point) ? "+" : ".";
        return {is_drawn(canvas_) ? crossing_at(point) : dot,
                {.fore = Hue::grid, .back = back_of(point)}};
    }

    std::string_view crossing_at(Point point) const {
        static constexpr std::array<std::string_view, 9> crossings{"└", "┴", "┘", "├", "┼",
                                                                   "┤", "┌", "┬", "┐"};
        const auto third = [&](int line) {
            return (line > 0 ? 1 : 0) + (line == lines_ - 1 ? 1 : 0);
        };
        const auto is_star = [&](int line) { return line == 3 || line == lines_ - 4; };

        const bool is_centre = point == Point::centre(view_.board.size());
        if (is_centre || (is_star(point.column()) && is_star(point.row()))) return "╋";
        return crossings.at((3 * third(point.row())) + third(point.column()));
    }

    /// The column between two points, which each of them half owns.
    Glyph gap_between(std::optional<Point> left, std::optional<Point> right) const {
        const bool is_in_square = cursor_ && is_among(view_.opening.square, *cursor_);
        const Ink bracket{
            .fore = Hue::blue, .back = is_in_square ? Hue::pale_wood : Hue::wood, .is_bold = true};
        if (cursor_ && right == cursor_) return {"[", bracket};
        if (cursor_ && left == cursor_) return {"]", bracket};

        if (is_drawn(canvas_)) {
            if (back_of(left) != back_of(right))
                return {"▌", {.fore = back_of(left), .back = back_of(right)}};
            const bool is_bare = back_of(left) == Hue::wood || back_of(left) == Hue::pale_wood;
            const bool has_line = left && right && is_bare;
            return {has_line ? "─" : " ", {.fore = Hue::grid, .back = back_of(left)}};
        }

        const Ink mark{.fore = Hue::black, .back = Hue::orange};
        if (back_of(right) == Hue::orange) return {"(", mark};
        if (back_of(left) == Hue::orange) return {")", mark};
        return {" ", {.back = Hue::wood}};
    }

    Canvas& canvas_;
    const BoardView& view_;
    int lines_;
    std::optional<Point> cursor_;
};

}  // namespace

void paint_board(Canvas& canvas, Cell corner, const BoardView& view, Point cursor) {
    BoardPainter(canvas, view, cursor).paint(corner);
}

void paint_stone(Canvas& canvas, Cell at, Color color) {
    const Glyph glyph = stone_glyph(canvas, color, Hue::wood);
    canvas.put(at, " " + std::string(glyph.text) + " ", glyph.ink);
}

}  // namespace sebaris::cli
