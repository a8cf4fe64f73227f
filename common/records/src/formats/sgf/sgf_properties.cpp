#include "sgf_properties.hpp"

#include <algorithm>

namespace sebaris::records {
namespace {

Result<Point, Cause> point_in(std::string_view text, BoardSize size) {
    if (text.size() != 2 || !is_letter(text[0]) || !is_letter(text[1])) return Cause::not_a_move;

    const auto point = point_from_top(lower(text[0]) - 'a', lower(text[1]) - 'a', size);
    if (!point) return Cause::off_board;
    return *point;
}

}  // namespace

std::string spelling(const SgfProperty& property) {
    return property.name + '[' + tidy(property.value, limits::quote_bytes) + ']';
}

void fail(Draft& draft, Cause cause, const SgfProperty& property) {
    draft.fail(cause, {spelling(property), property.line});
}

std::string unescaped(std::string_view value) {
    std::string text;
    bool is_escaped = false;
    for (const char c : value) {
        const bool is_soft_break = is_escaped && c == '\n';
        is_escaped = !is_escaped && c == '\\';
        if (!is_escaped && !is_soft_break) text += c;
    }
    return text;
}

bool is_move(const SgfProperty& property) {
    return property.name == "B" || property.name == "W";
}

bool is_setup(const SgfProperty& property) {
    return property.name == "AB" || property.name == "AW" || property.name == "AE";
}

std::optional<Color> color_of(std::string_view letter) {
    if (starts_with_word(letter, "b")) return Color::black;
    if (starts_with_word(letter, "w")) return Color::white;
    return std::nullopt;
}

Result<std::vector<Point>, Cause> points_in(std::string_view value, BoardSize size) {
    value = trim(value);
    const std::size_t colon = value.find(':');
    const auto from = point_in(value.substr(0, colon), size);
    const auto to = point_in(value.substr(colon + 1), size);
    if (!from || !to) return from ? to.error() : from.error();

    const auto [left, right] = std::minmax({from->column(), to->column()});
    const auto [bottom, top] = std::minmax({from->row(), to->row()});
    std::vector<Point> points;
    for (int column = left; column <= right; ++column) {
        for (int row = top; row >= bottom; --row) {
            points.push_back(*Point::at(column, row));
        }
    }
    return points;
}

void play_move(Draft& draft, const SgfProperty& property) {
    if (color_of(property.name) != draft.next_stone()) {
        return fail(draft, Cause::out_of_turn, property);
    }

    const BoardSize size = draft.board().size();
    const auto value = trim(property.value);
    const bool is_pass = value.empty() || (is_word(value, "tt") && size.lines() <= go_lines);
    if (is_pass) return draft.play(Move::pass(), {{}, property.line});

    const auto point = point_in(value, size);
    if (!point) return fail(draft, point.error(), property);
    if (!draft.board().is_free(*point)) return fail(draft, Cause::occupied, property);
    draft.play(*point, {{}, property.line});
}

void Setup::apply(Draft& draft, const SgfProperty& property) {
    if (trim(property.value).empty()) return;

    const auto points = points_in(property.value, draft.board().size());
    if (!points) return fail(draft, points.error(), property);

    const Point top_left = points->front();
    const Point bottom_right = points->back();
    const auto is_inside = [&](Point point) {
        return point.column() >= top_left.column() && point.column() <= bottom_right.column() &&
               point.row() >= bottom_right.row() && point.row() <= top_left.row();
    };
    std::erase_if(black, is_inside);
    std::erase_if(white, is_inside);
    if (property.name == "AE") return;

    auto& stones = property.name == "AB" ? black : white;
    stones.insert(stones.end(), points->begin(), points->end());
}

void Setup::play(Draft& draft, std::optional<Color> to_move) const {
    const std::size_t white_plies = 2 * white.size();
    std::size_t plies = black.size() > white.size() ? (2 * black.size()) - 1 : white_plies;
    if (to_move && (plies % 2 == 0) != (to_move == Color::black)) ++plies;

    for (std::size_t ply = 0; ply < plies; ++ply) {
        const auto& stones = ply % 2 == 0 ? black : white;
        draft.play(ply / 2 < stones.size() ? stones[ply / 2] : Move::pass(), {});
    }
    draft.record().setup_plies = plies;
}

}  // namespace sebaris::records
