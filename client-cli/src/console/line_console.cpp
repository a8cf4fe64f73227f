#include <algorithm>
#include <iostream>
#include <thread>

#include <unistd.h>

#include "sebaris/cli/phrases/game.hpp"
#include "sebaris/cli/phrases/learning.hpp"
#include "sebaris/cli/phrases/menus.hpp"
#include "sebaris/cli/phrases/openings.hpp"
#include "sebaris/cli/text/openings.hpp"
#include "sebaris/cli/text/wording.hpp"

#include "console/console.hpp"
#include "console/line_reader.hpp"
#include "console/terminal_guard.hpp"

namespace sebaris::cli {
namespace {

char symbol_at(const BoardView& view, Point point) {
    if (const auto stone = view.board.at(point)) return *stone == Color::black ? 'X' : 'O';

    const auto has_it = [&](const auto& points) { return std::ranges::count(points, point) > 0; };
    if (has_it(view.forbidden)) return '#';
    if (has_it(view.opening.proposed)) return '?';
    if (has_it(view.opening.ruled_out)) return '=';
    return has_it(view.opening.square) ? '+' : '.';
}

std::string row_of(const BoardView& view, int row) {
    const int lines = view.board.size().lines();
    const std::string number = std::to_string(row + 1);
    std::string text = number + std::string((2 * lines) + 1, ' ');
    text.insert(0, 2 - number.size(), ' ');

    for (int column = 0; column < lines; ++column) {
        const Point point = *Point::at(column, row);
        const std::size_t at = 3 + (2 * column);
        text[at] = symbol_at(view, point);
        if (view.is_last(point)) {
            text[at - 1] = '(';
            text[at + 1] = ')';
        }
    }
    return text.erase(text.find_last_not_of(' ') + 1);
}

void print_grid(const BoardView& view) {
    const int lines = view.board.size().lines();
    std::string letters = "  ";
    for (int column = 0; column < lines; ++column) {
        letters += {' ', static_cast<char>('a' + column)};
    }

    print({letters});
    for (int row = lines - 1; row >= 0; --row) {
        print({row_of(view, row)});
    }
}

void print_marks(const BoardView& view) {
    const auto& [square, proposed, ruled_out] = view.opening;
    if (!proposed.empty()) print({phrase::proposed_points(listed(proposed))});
    if (!ruled_out.empty()) print({phrase::ruled_out_points(listed(ruled_out))});
    if (!view.forbidden.empty()) print({phrase::forbidden_points(listed(view.forbidden))});
    if (!view.marked.empty()) print({phrase::marked_stones(listed(view.marked))});
    if (!view.winning_line.empty()) print({phrase::winning_line(listed(view.winning_line))});
}

std::string seats_of(const BoardView& view) {
    return phrase::seats({.black = view.seats[0].name, .white = view.seats[1].name});
}

void print_status(const Page& page) {
    std::string clocks;
    if (page.board && !page.board->seats[0].clock.empty()) {
        clocks = phrase::clocks(
            {.black = page.board->seats[0].clock, .white = page.board->seats[1].clock});
    }

    const std::string text = joined({page.status.text, page.detail, clocks}, " ");
    if (!text.empty()) print({text});
}

void print_verbs(const Page& page) {
    std::vector<std::string> words;
    std::ranges::transform(page.verbs, std::back_inserter(words), word_for);
    if (page.board) words.push_back(word_for(Verb::board));
    if (!words.empty()) print({phrase::commands(joined(words, ", "))});
}

void print_heading(const Page& page) {
    if (!page.title.empty()) print(Lines{{""}, {joined({page.title, page.subtitle}, " - ")}});
    print(page.body);
}

void print_list(const Page& page) {
    print_heading(page);

    std::string section;
    for (std::size_t index = 0; index < page.items.size(); ++index) {
        const Item& item = page.items[index];
        if (item.section != section && !item.section.empty()) print({item.section});
        section = item.section;
        print({"  " + std::to_string(index + 1) + ". " + item.label});
    }
    if (!page.field && !page.title.empty()) print_verbs(page);
}

/// Prints only what is new on each page, so that a screen reader reads nothing twice.
class LineConsole final : public Console {
public:
    explicit LineConsole(LineOptions options)
        : options_(options), is_attended_(!options.is_unattended && ::isatty(STDIN_FILENO) == 1) {}

    void show(const Page& page) override {
        if (page.board) {
            print_game(page);
        } else if (page.title != shown_.title || page.body != shown_.body ||
                   page.items != shown_.items) {
            print_list(page);
        }
        if (page.status != shown_.status) print_status(page);
        if (page.field && page.field != shown_.field) prompt(*page.field);

        shown_ = page;
    }

    std::optional<Input> read(std::chrono::milliseconds wait) override {
        const auto line = reader_.next(wait);
        if (!line)
            return reader_.is_exhausted() ? std::optional(Input{.is_end = true}) : std::nullopt;

        Input input = interpret(shown_, *line);
        if (shown_.field) {
            secrecy_.reset();
            shown_.field.reset();
        } else if (input.verb == Verb::board && shown_.board) {
            repeat_game();
            return std::nullopt;
        } else if (trimmed(*line).empty()) {
            return std::nullopt;
        }

        // After an action the list is printed again, since its outcome has pushed it away.
        if (input.item) shown_ = {};
        return input;
    }

    std::optional<Input> read_unscripted(std::chrono::milliseconds wait) override {
        const auto line = reader_.peek(wait);
        if (!line) return reader_.is_exhausted() ? read(wait) : std::nullopt;
        if (interpret(shown_, *line).leaves() || !is_script()) return read(wait);

        std::this_thread::sleep_for(wait);
        return std::nullopt;
    }

    void tell(const Line& line) override { print(line); }
    void log(const Line& line) override { print(line); }
    void narrate(const std::string& text) override { print({text}); }
    void begin_game() override { shown_ = {}; }

    bool is_interactive() const override { return is_attended_; }
    bool is_script() const override { return !is_attended_ && reader_.is_complete(); }
    bool is_full_screen() const override { return false; }

private:
    using Position = std::pair<std::vector<Move>, OpeningView>;

    void print_game(const Page& page) {
        const BoardView& view = *page.board;
        const bool is_new = !shown_.board;
        if (is_new) {
            print_heading(page);
            print_verbs(page);
            printed_.reset();
        } else if (page.body != shown_.body) {
            print(page.body);
        }

        if (is_new || seats_of(view) != seats_of(*shown_.board)) print({seats_of(view)});
        if (is_new && !view.moves.empty())
            print({phrase::moves_so_far(to_string(view.moves, " "))});
        if (!view.caption.empty() && (is_new || view.caption != shown_.board->caption))
            print({view.caption});

        const Position position{view.moves, view.opening};
        if (view.is_fleeting || position == printed_) return;

        if (options_.prints_boards) print_grid(view);
        print_marks(view);
        printed_ = position;
        shown_.status = {};
    }

    void repeat_game() const {
        print_grid(*shown_.board);
        print({phrase::moves_so_far(to_string(shown_.board->moves, " "))});
        print_marks(*shown_.board);
        print_status(shown_);
    }

    void prompt(const Field& field) {
        if (field.is_secret && ::isatty(STDIN_FILENO) == 1) secrecy_.emplace().hide_typing();

        if (is_attended_) {
            std::cerr << printable(field.label) << ": " << std::flush;
        } else if (!options_.is_unattended) {
            print({field.label + ":"});
        }
    }

    LineOptions options_;
    bool is_attended_;
    LineReader reader_;
    Page shown_;
    std::optional<Position> printed_;
    std::optional<TerminalGuard> secrecy_;
};

}  // namespace

std::unique_ptr<Console> open_line_console(LineOptions options) {
    return std::make_unique<LineConsole>(options);
}

void ring_bell() {
    if (::isatty(STDERR_FILENO) == 1) std::cerr << '\a';
}

void print(const Line& line) {
    std::ostream& out = line.tone == Tone::error ? std::cerr : std::cout;
    out << printable(line.text) + '\n' << std::flush;
}

void print(const Lines& lines) {
    for (const Line& line : lines) {
        print(line);
    }
}

}  // namespace sebaris::cli
