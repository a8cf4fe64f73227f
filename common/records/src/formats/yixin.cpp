// Yixin's `.sav`: height, width and a count on a line each, then a row and a column a line.
#include <utility>

#include "../draft.hpp"
#include "formats.hpp"

namespace sebaris::records {
namespace {

constexpr int header_lines = 3;

int take_number(Lines& lines) {
    const int number = integers(lines->text).front();
    lines.advance();
    return number;
}

Result<Record, Problem> read_sav_game(Lines& lines) {
    const std::size_t size_line = lines->number;
    const int height = take_number(lines);
    const int width = take_number(lines);
    const Line count_line = *lines;
    const int count = take_number(lines);

    const auto size = height == width ? BoardSize::of(width) : std::nullopt;
    Draft draft(size.value_or(BoardSize()));
    if (!size) {
        const std::string found = std::to_string(width) + 'x' + std::to_string(height);
        draft.fail(Cause::bad_size, {found, size_line});
    }

    const auto is_complete = [&] { return std::cmp_equal(draft.ply(), count); };
    for (; lines && !opens_sav(lines); lines.advance()) {
        const auto numbers = integers(lines->text);
        if (numbers.size() != 2) {
            if (!is_complete()) draft.fail(Cause::not_a_move, *lines);
        } else if (numbers[0] == -1 && numbers[1] == -1) {
            draft.play(Move::pass(), *lines);
        } else {
            draft.play(point_from_top(numbers[1], numbers[0], draft.board().size()), *lines);
        }
    }

    if (!is_complete()) draft.fail(Cause::wrong_count, count_line);
    return std::move(draft).finish();
}

}  // namespace

bool opens_sav(Lines lines) {
    for (int line = 0; line < header_lines; ++line, lines.advance()) {
        if (integers(lines->text).size() != 1) return false;
    }
    return integers(lines->text).size() != 1;
}

void read_sav(Lines lines, Findings& findings) {
    while (lines && findings.wants_more()) {
        findings.add(read_sav_game(lines));
    }
}

}  // namespace sebaris::records
