// Move strings: a game a line, or one numbered game over several lines.
#include <algorithm>

#include "sebaris/rules/notation.hpp"

#include "../draft.hpp"
#include "formats.hpp"

namespace sebaris::records {
namespace {

constexpr int gomocup_lines = 20;

/// How many times a digit follows a letter.
std::size_t count_points(std::string_view text) {
    std::size_t count = 0;
    for (std::size_t at = 1; at < text.size(); ++at) {
        if (is_letter(text[at - 1]) && is_digit(text[at])) ++count;
    }
    return count;
}

/// Without a score at the end, quotes, brackets, and the dashes of `h8-i9`.
std::string bare_moves(std::string_view line) {
    for (const std::string_view score : {" 1-0", " 0-1", " 1/2-1/2", " *"}) {
        if (line.ends_with(score)) line.remove_suffix(score.size());
    }

    std::string bare(line);
    for (std::size_t at = 0; at < bare.size(); ++at) {
        const bool joins = at > 0 && is_digit(bare[at - 1]) && is_letter(bare[at + 1]);
        const bool wraps = std::string_view("\"'[]`").find(bare[at]) != std::string_view::npos;
        if (wraps || (bare[at] == '-' && joins)) bare[at] = ' ';
    }
    return bare;
}

/// A heading may name a point, as in `Opening D4 from 2019`, but a mistyped game has more.
bool is_heading(std::string_view line) {
    const std::string bare = bare_moves(line);
    if (skip(bare).starts_with('#')) return true;
    if (const auto moves = parse_moves(bare)) return moves->empty();

    std::string_view rest = bare;
    const auto first = take_word(rest);
    return count_points(bare) == 0 || (count_points(bare) == 1 && count_points(first) == 0 &&
                                       !is_digit(first.front()) && !is_word(first, "pass"));
}

/// The first move number on a line, such as the `9.` in `h8 9. i9`.
struct Numbering {
    int number;
    std::size_t moves_before;
};

std::optional<Numbering> numbering_of(std::string_view line) {
    const std::size_t mark = line.find_first_of(".)");
    if (mark == std::string_view::npos) return std::nullopt;

    const std::size_t start = line.find_last_of(separators, mark) + 1;
    const auto number = integer(line.substr(start, mark - start));
    if (!number) return std::nullopt;
    return Numbering{*number, count_points(line.substr(0, start))};
}

class MovesReader {
public:
    MovesReader(std::string_view text, Findings& findings) : lines_(text), findings_(findings) {}

    bool read() {
        bool has_moves = false;
        skip_headings();
        const bool is_column = is_one_move_a_line();

        while (lines_ && findings_.wants_more()) {
            Draft draft(*BoardSize::of(BoardSize::largest));
            const std::size_t first_line = lines_->number;
            if (is_column) findings_.warn(problem(Cause::lines_joined, first_line));

            has_moves = has_moves || count_points(lines_->text) > 1 || starts_with_move();
            read_game(draft, is_column);
            add(std::move(draft).finish(), first_line);
            skip_headings();
        }
        return has_moves;
    }

private:
    bool starts_with_move() const {
        const auto moves = parse_moves(bare_moves(lines_->text));
        return moves || moves.error().index > 0 ||
               moves.error().kind == NotationError::Kind::off_board;
    }

    void skip_headings() {
        if (lines_ && is_heading(lines_->text)) {
            findings_.warn(problem(Cause::text_skipped, lines_->number, lines_->text));
        }
        while (lines_ && is_heading(lines_->text)) {
            lines_.advance();
        }
    }

    /// A point that comes twice shows that they are games after all.
    bool is_one_move_a_line() const {
        std::vector<Move> seen;
        for (Lines lines = lines_; lines; lines.advance()) {
            const auto move = parse_move(trim(bare_moves(lines->text), separators));
            if (!move || seen.size() > limits::plies) return false;
            if (!move->is_pass() && std::ranges::count(seen, *move) > 0) return false;
            seen.push_back(*move);
        }
        return seen.size() > 1;
    }

    void read_game(Draft& draft, bool is_column) {
        const auto first = numbering_of(lines_->text);
        const bool is_numbered = first && first->number == 1;

        std::string_view last;
        do {
            last = lines_->text;
            draft.play_all({bare_moves(last), lines_->number});
            lines_.advance();
        } while (lines_ && (is_column || (is_numbered && goes_on(draft, last))));
    }

    /// Whether the next line belongs to a numbered game. Numbers count moves, or pairs of them.
    bool goes_on(Draft& draft, std::string_view last_line) const {
        // Only a game's own numbers stand after a move on their line.
        const bool last_has_numbers =
            count_points(last_line.substr(0, last_line.rfind('.') + 1)) > 0;
        const auto next = numbering_of(lines_->text);
        if (!next) {
            return last_line.ends_with('.') ||
                   (last_has_numbers && count_points(lines_->text) == 1);
        }
        if (next->number <= 1) return false;

        const std::size_t plies = draft.ply() + next->moves_before;
        const auto counted = static_cast<std::size_t>(next->number - 1);
        if (plies == counted || plies == 2 * counted) return true;

        // Otherwise it is the games that are numbered.
        if (!last_has_numbers && count_points(last_line) > 2) return false;
        draft.fail(Cause::misnumbered, {std::to_string(next->number), lines_->number});
        return true;
    }

    /// Rows count from the bottom, so a larger board moves no stone.
    void add(Result<Record, Problem> game, std::size_t line) {
        if (game) {
            int lines = BoardSize().lines();
            for (const Move move : game->moves) {
                const auto point = move.point();
                if (point) lines = std::max({lines, point->column() + 1, point->row() + 1});
            }

            if (lines > BoardSize().lines()) {
                lines = std::max(lines, gomocup_lines);
                findings_.warn(problem(Cause::size_assumed, line, std::to_string(lines)));
            }
            game->size = *BoardSize::of(lines);
        }
        findings_.add(std::move(game));
    }

    Lines lines_;
    Findings& findings_;
};

}  // namespace

bool read_moves(std::string_view text, Findings& findings) {
    return MovesReader(text, findings).read();
}

std::string write_moves(std::span<const Record> games) {
    std::string text;
    for (const Record& game : games) {
        text += to_string(game.moves) + '\n';
    }
    return text;
}

}  // namespace sebaris::records
