// China's computer games contests: `{[C5][Black][White][result][date place][event];B(H,8);W(I,9)}`.
#include <algorithm>
#include <array>

#include "sebaris/rules/notation.hpp"

#include "../draft.hpp"
#include "formats.hpp"

namespace sebaris::records {
namespace {

constexpr std::string_view c5_opening = "{[";

struct C5Header {
    std::string_view type;
    std::string_view black;
    std::string_view white;
    std::string_view result;
    std::string_view date_and_place;
    std::string_view event;
};

/// Removes the fields from the front of `text`. A `]` ends one only where the syntax goes on, since
/// it can also be part of a name, or the second byte of a character that did not decode.
C5Header take_c5_header(std::string_view& text) {
    std::array<std::string_view, 6> fields;
    for (std::string_view& field : fields) {
        text = skip(text);
        if (!text.starts_with('[')) break;

        std::size_t end = text.find(']');
        while (end != npos && skip(text.substr(end + 1)).substr(0, 1).find_first_of("[;}") != 0) {
            end = text.find(']', end + 1);
        }
        if (end == npos) break;

        field = text.substr(1, end - 1);
        text.remove_prefix(end + 1);
    }
    return {fields[0], fields[1], fields[2], fields[3], fields[4], fields[5]};
}

std::optional<Verdict> parse_c5_result(std::string_view result) {
    if (mentions(result, "先手胜")) return Verdict::black;
    if (mentions(result, "后手胜")) return Verdict::white;
    if (mentions(result, "平局") || mentions(result, "和棋")) return Verdict::draw;
    return std::nullopt;
}

std::string parse_c5_date(std::string_view date_and_place) {
    std::string date = tidy(take_word(date_and_place));
    std::ranges::replace(date, '.', '-');
    return !date.empty() && is_digit(date.front()) ? known_date(date) : "";
}

/// Such as `B(H,8)`, which an annotation such as `MARK[1]` may follow.
void play_c5_move(Draft& draft, const Line& source) {
    std::string_view rest = source.text;
    const auto color = trim(take_word(rest, "("));
    const auto column = trim(take_word(rest, "(,"));
    const auto row = trim(take_word(rest, ",)"));
    const auto note = skip(rest, ") \t\n");

    const bool is_whole =
        rest.starts_with(')') && column.size() == 1 && integer(row) &&
        (note.empty() || (starts_with_word(note, "mark[") && note.ends_with(']')));
    if (!is_whole || (!is_word(color, "b") && !is_word(color, "w"))) {
        return draft.fail(Cause::not_a_move, source);
    }
    if (is_word(color, "b") != (draft.next_stone() == Color::black)) {
        return draft.fail(Cause::out_of_turn, source);
    }

    const auto move = parse_move(std::string(column) + std::string(row));
    draft.play(move ? std::optional(*move) : std::nullopt, source);
}

/// `game` is a part of `file`, from just after a `{` to the next game.
Result<Record, Problem> read_c5_game(std::string_view game, std::string_view file,
                                     LineFinder& lines) {
    const auto placed = [&](std::string_view part) {
        return Line{part, lines.line_at(part.data() - file.data())};
    };

    const C5Header header = take_c5_header(game);
    const std::size_t end = game.find('}');
    if (end == npos || header.type.empty()) return problem(Cause::cut_short, placed(game).number);

    Draft draft;
    if (!is_word(header.type, "c5")) draft.fail(Cause::other_game, placed(header.type));
    draft.record().black = tidy(header.black);
    draft.record().white = tidy(header.white);
    draft.record().event = tidy(header.event);
    draft.record().date = parse_c5_date(header.date_and_place);
    draft.record().verdict = parse_c5_result(header.result);

    for (auto moves = game.substr(0, end); !moves.empty() && !draft.has_failed();) {
        const auto move = trim(take_word(moves, ";"));
        if (!move.empty()) play_c5_move(draft, placed(move));
    }
    return std::move(draft).finish();
}

}  // namespace

bool opens_c5(std::string_view line) {
    return starts_with_word(skip(line, "\""), "{[c5]");
}

void read_c5(std::string_view text, Findings& findings) {
    LineFinder lines(text);
    for (std::size_t at = text.find(c5_opening); at != npos && findings.wants_more();) {
        const std::size_t next = text.find(c5_opening, at + 1);
        findings.add(read_c5_game(text.substr(at + 1, next - at - 1), text, lines));
        at = next;
    }
}

}  // namespace sebaris::records
