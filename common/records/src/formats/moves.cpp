// Move strings: a game a line, or one game over several lines where something shows that it is.
#include <algorithm>
#include <utility>

#include "sebaris/rules/notation.hpp"

#include "../draft.hpp"
#include "formats.hpp"
#include "move_line.hpp"

namespace sebaris::records {
namespace {

constexpr int gomocup_lines = 20;
constexpr std::size_t pair = 2;

/// A copy of it looks ahead.
class MoveLines {
public:
    explicit MoveLines(std::string_view text) : lines_(text), line_(*lines_) {}

    explicit operator bool() const { return static_cast<bool>(lines_); }
    const MoveLine& operator*() const { return line_; }
    const MoveLine* operator->() const { return &line_; }

    void advance() {
        lines_.advance();
        line_ = MoveLine(*lines_);
    }

private:
    Lines lines_;
    MoveLine line_;
};

/// As a Chinese or Japanese keyboard types them, `Ｈ８，ｉ９、`, letters and marks are not ASCII.
std::string narrowed(std::string_view text) {
    std::string narrow;
    while (!text.empty()) {
        const auto [number, bytes] = take_character(text);
        if (number >= U'！' && number <= U'～') {
            narrow += static_cast<char>('!' + (number - U'！'));
        } else {
            narrow += number == U'、' ? "," : bytes;
        }
    }
    return narrow;
}

Draft blank_draft() {
    return Draft(*BoardSize::of(BoardSize::largest));
}

/// A number alone on its line is a year or a page, unless a game could have come so far.
bool is_numbered(const MoveLine& line, std::size_t plies) {
    if (line.labels.empty()) return false;
    return line.count > 0 || static_cast<std::size_t>(line.labels[0].number.value) <= plies + 1;
}

/// Whether its only number is at its start.
bool has_one_number(const MoveLine& line) {
    return line.labels.size() == 1 && line.opens_with_number();
}

/// Whether the line is a remark that names points, such as `better was g7 or 12. h9`.
bool is_prose(const MoveLine& line) {
    if (line.opens_with_number()) return false;

    const auto moves = parse_moves(line.moves);
    return !moves && moves.error().index == 0;
}

struct Waypoint {
    MoveNumber number;
    std::size_t line;
};

/// The next move number, unless a result comes first.
std::optional<Waypoint> next_number(MoveLines lines, std::size_t plies) {
    for (; lines; lines.advance()) {
        if (is_numbered(*lines, plies) && !is_prose(*lines)) {
            return Waypoint{lines->labels[0].number, lines->source.number};
        }
        if (lines->has_result) break;
        plies += lines->count;
    }
    return std::nullopt;
}

/// Whether most moves stand on lines of their own.
bool is_column(MoveLines lines) {
    std::size_t alone = 0;
    std::size_t all = 0;
    for (; lines && all <= limits::plies; lines.advance()) {
        if (lines->count == 1 && lines->labels.empty()) ++alone;
        all += lines->count;
    }
    return alone > 1 && 2 * alone >= all;
}

/// Whether lines with no numbers are one game. They share no point, and either end with the only
/// result, or end with a five that takes more than the last line, or are set out in pairs.
bool is_wrapped(MoveLines lines) {
    Draft whole = blank_draft();
    Draft last = blank_draft();
    std::size_t rows = 0;
    bool has_result = false;
    bool is_in_pairs = true;

    for (; lines; lines.advance()) {
        if (lines->count > 0) {
            if (has_result || !lines->labels.empty()) return false;

            const bool is_spaced = trim(lines->moves).find_first_of(separators) != npos;
            is_in_pairs = is_in_pairs && whole.ply() == pair * rows && lines->count <= pair &&
                          (is_spaced || lines->count == 1);
            ++rows;
            last = blank_draft();
            last.play_all({lines->moves});
            whole.play_all({lines->moves});
            if (whole.has_failed()) return false;
        }
        has_result = has_result || (rows > 0 && lines->has_result);
    }

    const bool five_spans_lines = last_move_winner(whole.record(), Rule::freestyle) &&
                                  !last_move_winner(last.record(), Rule::freestyle);
    return rows > 1 && (has_result || five_spans_lines || (is_in_pairs && rows > pair));
}

/// Whether the line is all moves, and all on free points.
bool can_follow(const MoveLine& line, const Draft& draft) {
    Draft trial = draft;
    trial.play_all({line.moves});
    return line.count > 0 && !trial.has_failed();
}

class MovesReader {
public:
    MovesReader(std::string_view text, Findings& findings)
        : lines_(text), findings_(findings), runs_on_(is_column(lines_) || is_wrapped(lines_)) {}

    bool read() {
        bool has_moves = false;
        while (lines_ && findings_.wants_more()) {
            if (lines_->count == 0 && !is_numbered(*lines_, 0)) {
                skip_line();
                continue;
            }

            has_moves = has_moves || lines_->count > 1 || starts_with_move();
            read_game();
            has_moves = has_moves || draft_.ply() > 0;
            add_game();
        }
        return has_moves;
    }

private:
    bool starts_with_move() const {
        const auto moves = parse_moves(lines_->moves);
        if (moves) return !moves->empty();
        return moves.error().index > 0 || moves.error().kind == NotationError::Kind::off_board;
    }

    void read_game() {
        numbering_ = {};
        first_line_ = lines_->source.number;
        is_joined_ = false;

        if (is_item_of_list()) return read_item();

        const bool has_number = !lines_->labels.empty() && !is_prose(*lines_);
        if (runs_on_ && !has_number) return read_run();

        play_line();
        if (has_number || has_lost_first_number()) follow_numbers();
    }

    /// A copy often begins just after the first number, so that only the next line shows one.
    bool has_lost_first_number() const {
        return !next_item_ && !draft_.has_failed() && lines_->opens_with_number() &&
               is_numbered(*lines_, draft_.ply()) && continues_count(lines_->labels[0].number);
    }

    /// Whether the line's number counts games, and not moves.
    bool is_item_of_list() const {
        if (!has_one_number(*lines_)) return false;

        const std::int64_t number = lines_->labels[0].number.value;
        if (lines_->count <= pair && number != next_item_) return false;
        if (lines_->has_result) return true;

        MoveLines below = lines_;
        below.advance();
        const auto next = next_number(below, lines_->count);
        const std::int64_t gap = next ? next->number.value - number : 0;
        const auto count = static_cast<std::int64_t>(lines_->count);
        return gap <= 1 || (number > 1 && gap != count && 2 * gap != count);
    }

    void read_item() {
        const std::int64_t number = lines_->labels[0].number.value;
        next_item_ = number + 1;
        play_unnumbered();

        while (lines_ && !has_ended_ && lines_->labels.empty() && can_follow(*lines_, draft_)) {
            is_joined_ = true;
            play_line();
        }
    }

    void follow_numbers() {
        next_item_.reset();
        while (lines_ && !has_ended_) {
            const auto next = next_number(lines_, draft_.ply());
            if (!next || !continues_count(next->number)) return read_tail();

            // The next number shows whether anything between here and there was lost.
            while (lines_->source.number < next->line) {
                lines_->count == 0 || is_prose(*lines_) ? skip_line() : play_line();
            }

            // `1. h8 i9` above `2. g7 g8 g9` may as well be two games.
            if (draft_.ply() <= pair && has_one_number(*lines_) && lines_->count > pair) {
                is_joined_ = true;
            }
            play_line();
        }
    }

    bool continues_count(const MoveNumber& number) const {
        return number.value > numbering_.first() || number.is_second;
    }

    /// The lines below the last number: the rest of its pair, or of a column.
    void read_tail() {
        while (lines_ && !has_ended_ && lines_->labels.empty()) {
            const bool is_due = numbering_.has_room_after(draft_.ply()) &&
                                lines_->count + (draft_.ply() % pair) <= pair;
            if (!is_due && (lines_->count != 1 || !can_follow(*lines_, draft_))) return;

            is_joined_ = is_joined_ || !is_due;
            play_line();
        }
    }

    /// A game ends at a result, or where its first move comes again under a title or a gap.
    void read_run() {
        const std::string opening = lower(trim(lines_->moves, separators));
        std::size_t last_line = lines_->source.number;
        std::optional<Line> interruption;
        play_line();

        while (lines_ && !has_ended_) {
            if (lines_->count == 0) {
                const bool is_text = lines_->is_heading || !lines_->labels.empty();
                if (is_text && !interruption) interruption = lines_->source;
                skip_line();
                continue;
            }

            const bool is_apart = lines_->source.number > last_line + 1 || !is_joined_;
            if (is_apart && is_word(trim(lines_->moves, separators), opening)) return;

            // It may be a mistyped move, and every colour after it would be wrong.
            if (interruption) draft_.fail(Cause::not_a_move, *interruption);
            is_joined_ = true;
            last_line = lines_->source.number;
            play_line();
        }
    }

    void play_line() {
        const std::string_view moves = lines_->moves;
        const std::size_t line = lines_->source.number;
        std::size_t from = 0;

        for (const auto& [number, offset] : lines_->labels) {
            draft_.play_all({moves.substr(from, offset - from), line});
            from = offset;
            if (!numbering_.admits(number, draft_.ply())) {
                draft_.fail(Cause::misnumbered, {std::to_string(number.value), line});
            }
        }
        play_unnumbered(from);
    }

    void play_unnumbered(std::size_t from = 0) {
        if (lines_->is_too_long()) {
            draft_.fail(Cause::line_too_long,
                        {std::to_string(limits::line_kibibytes), lines_->source.number});
        }
        draft_.play_all({std::string_view(lines_->moves).substr(from), lines_->source.number});
        leave_line(lines_->aside);
    }

    void skip_line() {
        const bool has_content = lines_->count > 0 || !lines_->labels.empty();
        leave_line(has_content ? lines_->source.text : lines_->aside);
    }

    void leave_line(std::string_view unread) {
        if (!unread.empty()) {
            findings_.warn(problem(Cause::text_skipped, lines_->source.number, unread));
        }
        has_ended_ = lines_->has_result;
        lines_.advance();
    }

    /// Rows count from the bottom, so a larger board moves no stone.
    void add_game() {
        auto game = std::exchange(draft_, blank_draft()).finish();
        // It was a number alone, such as a page's.
        if (game && game->moves.empty()) return;

        if (game) {
            int lines = BoardSize().lines();
            for (const Move move : game->moves) {
                const auto point = move.point();
                if (point) lines = std::max({lines, point->column() + 1, point->row() + 1});
            }

            if (is_joined_) findings_.warn(problem(Cause::lines_joined, first_line_));
            if (lines > BoardSize().lines()) {
                lines = std::max(lines, gomocup_lines);
                findings_.warn(problem(Cause::size_assumed, first_line_, std::to_string(lines)));
            }
            game->size = *BoardSize::of(lines);
        }
        findings_.add(std::move(game));
    }

    MoveLines lines_;
    Findings& findings_;
    /// A game with no numbers goes on over the ends of lines.
    bool runs_on_;
    std::optional<std::int64_t> next_item_;

    // The game that is being read.
    Draft draft_ = blank_draft();
    Numbering numbering_;
    std::size_t first_line_ = 0;
    bool has_ended_ = false;
    /// No number vouches for the joining of its lines.
    bool is_joined_ = false;
};

}  // namespace

bool read_moves(std::string_view text, Findings& findings) {
    if (std::ranges::all_of(text, is_ascii)) return MovesReader(text, findings).read();

    const std::string narrow = narrowed(text);
    return MovesReader(narrow, findings).read();
}

std::string write_moves(std::span<const Record> games) {
    std::string text;
    for (const Record& game : games) {
        const std::span<const Move> moves = game.moves;
        std::size_t from = 0;
        for (const auto& [ply, point] : game.misplays) {
            text += to_string(moves.subspan(from, ply - from));
            text += point ? to_string(*point) : "??";
            from = std::min(ply + 1, moves.size());
        }
        text += to_string(moves.subspan(from)) + '\n';
    }
    return text;
}

}  // namespace sebaris::records
