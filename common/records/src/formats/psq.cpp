// Gomocup's `.psq`: a header, a line a move, two names, an end code, and the tournament's verdict.
#include <algorithm>

#include "../draft.hpp"
#include "../rule_names.hpp"
#include "formats.hpp"

namespace sebaris::records {
namespace {

constexpr std::string_view psq_signature = "piskvorky";
constexpr std::string_view nobody = "?";

/// Marks a verdict whose digit is a colour. In Gomocup's own it is an engine.
constexpr std::string_view own_mark = "Sebaris";

constexpr std::string_view black_label = "Black: ";
constexpr std::string_view white_label = "White: ";

/// The format has no pass, so this is one that no engine's blunder looks like.
constexpr int pass_coordinate = -1;

std::string_view size_in(std::string_view header) {
    header = skip(header, "\"").substr(psq_signature.size());
    return take_word(header);
}

std::optional<BoardSize> parse_psq_size(std::string_view size) {
    const auto width = integer(take_word(size, "xX"));
    if (!width || width != integer(skip(size, "xX"))) return std::nullopt;
    return BoardSize::of(*width);
}

bool is_psq_move(std::string_view line) {
    return integers(line).size() >= 2;
}

/// Such as `2,Renju`.
bool is_verdict(std::string_view line) {
    const auto digit = integer(take_word(line));
    const auto tournament = trim(line, separators);
    return digit >= -1 && digit <= 2 && tournament.size() > 2 && is_letter(tournament[0]) &&
           is_letter(tournament[1]);
}

/// What is left of a move that was mistyped or cut off.
bool is_damaged_move(std::string_view line) {
    const auto numbers = integers(line);
    if (numbers.size() == 1) return numbers.front() > 0;
    return !line.starts_with('\'') && mentions(line, ",") &&
           is_digit(trim(line, separators).back()) && std::ranges::count_if(line, is_letter) <= 2 &&
           std::ranges::all_of(line, is_ascii);
}

std::string name_in(std::string_view line) {
    // Piskvork calls people `homo-1` and `homo-2`.
    if (line == nobody || line == "homo-1" || line == "homo-2") return {};
    const bool is_quoted = line.size() > 2 && line.starts_with('\'') && line.ends_with('\'');
    return tidy(is_quoted ? line.substr(1, line.size() - 2) : line);
}

/// Nothing for an empty name.
std::string name_line(std::string_view label, std::string_view name) {
    const std::string text = tidy(name);
    return text.empty() ? text : std::string(label) + text + '\n';
}

void read_labelled_name(std::string_view line, std::string_view label, std::string& name) {
    if (starts_with_word(line, lower(label))) name = tidy(line.substr(label.size()));
}

bool goes_on_after_overline(const Record& record) {
    Board board(record.size);
    Color mover = Color::white;
    for (const Move& move : record.moves) {
        mover = opposite(mover);
        if (move.is_pass() || &move == &record.moves.back()) continue;

        board.place(*move.point(), mover);
        if (!winning_line(board, *move.point(), mover, Rule::freestyle).empty()) return true;
    }
    return false;
}

/// Fills in the rule and the result. `verdict` may be empty.
void judge(Record& record, std::string_view verdict) {
    const auto digit = integer(take_word(verdict));
    record.rule = rule_named_in(verdict);
    record.opening = opening_named_in(verdict);
    if (digit == 0) record.verdict = Verdict::draw;

    if (mentions(verdict, lower(own_mark))) {
        if (digit > 0) record.verdict = digit == 1 ? Verdict::black : Verdict::white;
        return;
    }

    record.event = tidy(trim(verdict, separators));
    if (!record.rule) {
        record.rule = goes_on_after_overline(record) ? Rule::standard : Rule::freestyle;
    }
    if (const auto winner = last_move_winner(record, *record.rule)) {
        record.verdict = win_for(*winner);
    } else if (!record.misplays.empty() && record.misplays.back().point) {
        // A stone on a taken point loses. One off the board may be a manager's mark for a crash.
        record.verdict = record.moves.size() % 2 == 0 ? Verdict::white : Verdict::black;
    }
}

class PsqReader {
public:
    PsqReader(Lines& lines, Findings& findings) : lines_(lines), findings_(findings) {}

    /// From a header to the next.
    void read_game() {
        const auto size = parse_psq_size(size_in(lines_->text));
        Draft draft(size.value_or(BoardSize()));
        if (!size) draft.fail(Cause::bad_size, {size_in(lines_->text), lines_->number});

        for (lines_.advance(); lines_ && is_psq_move(lines_->text);) {
            read_move(draft);
        }
        read_trailer(draft);
        findings_.add(std::move(draft).finish());
    }

private:
    void read_move(Draft& draft) {
        const Line line = *lines_;
        lines_.advance();
        if (draft.has_failed()) return;

        const auto numbers = integers(line.text);
        const std::int64_t x = numbers[0];
        const std::int64_t y = numbers[1];
        const auto point = point_from_top(x - 1, y - 1, draft.board().size());

        // An engine that loses by an illegal move has that move written down.
        const bool is_last = !lines_ || !is_psq_move(lines_->text);
        if (x == pass_coordinate && y == pass_coordinate) {
            draft.play(Move::pass(), line);
        } else if (is_last && !(point && draft.board().is_free(*point))) {
            findings_.warn(problem(Cause::last_move_illegal, line.number, line.text));
            draft.record().misplays.push_back({.ply = draft.ply(), .point = point});
        } else if (x <= 0 && y <= 0) {
            findings_.warn(problem(Cause::turn_lost, line.number, line.text));
            draft.record().misplays.push_back({.ply = draft.ply()});
            draft.play(Move::pass(), line);
        } else {
            draft.play(point, line);
        }
    }

    void read_trailer(Draft& draft) {
        const Line first = *lines_;
        std::vector<std::string> names;
        std::string_view verdict;
        bool has_ended = false;

        if (lines_ && !opens_psq(first.text) && !is_verdict(first.text) &&
            is_damaged_move(first.text)) {
            draft.fail(Cause::not_a_move, first);
        }

        for (; lines_ && !opens_psq(lines_->text); lines_.advance()) {
            const std::string_view line = lines_->text;
            if (is_psq_move(line)) draft.fail(Cause::not_a_move, first);
            if (is_verdict(line) && verdict.empty()) verdict = line;

            has_ended = has_ended || !verdict.empty() || !integers(line).empty();
            if (!has_ended && names.size() == 2) draft.fail(Cause::not_a_move, first);
            if (!has_ended && names.size() < 2) names.push_back(name_in(line));
            if (has_ended) {
                read_labelled_name(line, black_label, draft.record().black);
                read_labelled_name(line, white_label, draft.record().white);
            }
        }

        // With one name, there is no telling whose it is.
        if (names.size() == 2) {
            draft.record().black = names[0];
            draft.record().white = names[1];
        }
        judge(draft.record(), verdict);
    }

    Lines& lines_;
    Findings& findings_;
};

std::string move_line(Move move, BoardSize size) {
    const auto point = move.point();
    const int x = point ? point->column() + 1 : pass_coordinate;
    const int y = point ? row_from_top(*point, size) + 1 : pass_coordinate;
    return std::to_string(x) + ',' + std::to_string(y) + ",0\n";
}

std::string verdict_line(const Record& game) {
    std::string line = "-1,";
    if (game.verdict == Verdict::draw) line = "0,";
    if (game.verdict == Verdict::black) line = "1,";
    if (game.verdict == Verdict::white) line = "2,";
    return line + tidy(std::string(own_mark) + ' ' + rule_title(game)) + '\n';
}

}  // namespace

bool opens_psq(std::string_view line) {
    if (!starts_with_word(skip(line, "\""), psq_signature)) return false;

    const auto size = size_in(line);
    return !size.empty() && is_digit(size.front()) && mentions(size, "x");
}

void read_psq(Lines lines, Findings& findings) {
    while (lines && findings.wants_more()) {
        PsqReader(lines, findings).read_game();
    }
}

/// Piskvork gives a side to the computer unless its level in the header is 0. It also takes the
/// rest of the end code's line, and the line after it, for the paths of engines. It reads no
/// further.
std::string write_psq(std::span<const Record> games) {
    std::string text;
    for (const Record& game : games) {
        const std::string lines = std::to_string(game.size.lines());
        text += "Piskvorky ";
        text.append(lines).append("x").append(lines).append(", 0:0, 0\n");

        for (const Move move : game.moves) {
            text += move_line(move, game.size);
        }
        text += "-1\n\n" + verdict_line(game);
        text += name_line(black_label, game.black) + name_line(white_label, game.white);
    }
    return text;
}

}  // namespace sebaris::records
