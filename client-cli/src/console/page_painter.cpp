#include "console/page_painter.hpp"

#include <algorithm>

#include "sebaris/cli/phrases/game.hpp"
#include "sebaris/cli/phrases/learning.hpp"
#include "sebaris/cli/phrases/menus.hpp"
#include "sebaris/cli/phrases/openings.hpp"
#include "sebaris/rules/notation.hpp"

#include "console/board_painter.hpp"

namespace sebaris::cli {
namespace {

constexpr int narrowest = 60;
constexpr int lowest = 22;
/// A larger terminal keeps the page in its top left.
constexpr int widest = 110;
constexpr int roomy_height = 24;
constexpr int margin = 2;
constexpr int panel_column = 38;
constexpr int board_rows = 15;

int count_of(const auto& range) {
    return static_cast<int>(range.size());
}

Lines rewrapped(const Lines& lines, int width) {
    Lines rows;
    for (const Line& line : lines) {
        for (std::string& row : wrapped(line.text, width)) {
            rows.push_back({std::move(row), line.tone});
        }
    }
    return rows;
}

Lines last_of(Lines rows, int count) {
    rows.erase(rows.begin(), rows.end() - std::clamp(count, 0, count_of(rows)));
    return rows;
}

/// As many of the latest moves as fit.
std::string latest_moves(std::span<const Move> moves, int width) {
    for (std::size_t count = std::min<std::size_t>(moves.size(), width / 3); count > 0; --count) {
        std::string text = phrase::moves_so_far((count < moves.size() ? "... " : "") +
                                                to_string(moves.last(count), " "));
        if (width_of(text) <= width) return text;
    }
    return "";
}

class PagePainter {
public:
    PagePainter(Canvas& canvas, const Page& page, Workspace& workspace)
        : canvas_(canvas),
          page_(page),
          workspace_(workspace),
          right_(std::min(canvas.width(), widest) - margin),
          floor_(page.board ? std::min(canvas.height(), roomy_height) : canvas.height()) {}

    void paint() {
        paint_title();
        const Cell caret = paint_prompt();
        paint_verbs();

        if (page_.board) {
            paint_game(*page_.board);
        } else {
            paint_list();
        }

        const bool is_typing = page_.field || !workspace_.typed.empty();
        canvas_.finish(is_typing ? std::optional(field_caret_.value_or(caret)) : std::nullopt);
    }

private:
    struct ListRow {
        Line line;
        std::optional<std::size_t> item;
    };

    /// Returns the row after the last.
    int put_rows(Cell at, const Lines& rows) {
        for (const Line& row : rows) {
            canvas_.put({at.row++, at.column}, row.text, ink_for(row.tone));
        }
        return at.row;
    }

    void paint_title() {
        const Ink bar{.is_reversed = true};
        canvas_.put({0, 0}, std::string(canvas_.width(), ' '), bar);
        const int end =
            canvas_.put({0, margin}, page_.title, {.is_bold = true, .is_reversed = true});
        canvas_.put({0, std::max(right_ - width_of(page_.subtitle), end + margin)}, page_.subtitle,
                    bar);
    }

    /// The end of what was typed, when all of it does not fit.
    Cell paint_typed(Cell at) {
        const bool is_secret = page_.field && page_.field->is_secret;
        std::wstring typed =
            is_secret ? std::wstring(workspace_.typed.size(), L'*') : workspace_.typed;
        typed.erase(0, std::max(count_of(typed) - right_, 0));
        while (!typed.empty() && at.column + width_of(encoded(typed)) > right_) {
            typed.erase(0, 1);
        }
        return {at.row, canvas_.put(at, encoded(typed), {.is_bold = true})};
    }

    std::string key_hints() const {
        if (page_.field) return phrase::field_keys();
        if (const auto verb = page_.default_verb())
            return verb == Verb::review ? phrase::review_keys() : phrase::stepping_keys();
        if (page_.board)
            return page_.board->has_cursor ? phrase::board_keys() : phrase::command_keys();
        if (!page_.items.empty()) return phrase::list_keys();
        return page_.body.empty() ? phrase::command_keys() : phrase::reading_keys();
    }

    Cell paint_prompt() {
        const int row = --floor_;
        if (!page_.field && !workspace_.typed.empty())
            return paint_typed({row, canvas_.put({row, margin}, "> ")});

        return {row, canvas_.put({row, margin}, key_hints(), ink_for(Tone::faint))};
    }

    void paint_verbs() {
        if (page_.field) return;

        std::vector<Cell> places;
        Cell next{0, margin};
        for (const Verb verb : page_.verbs) {
            const int width = width_of(word_for(verb)) + 2;
            if (next.column + width > right_) next = {next.row + 1, margin};
            places.push_back(next);
            next.column += width + 1;
        }

        floor_ -= next.row + 1;
        for (std::size_t index = 0; index < places.size(); ++index) {
            const Cell at{floor_ + places[index].row, places[index].column};
            const std::string word = word_for(page_.verbs[index]);
            canvas_.put(at, "[" + word + "]", {.is_reversed = workspace_.focused_verb == index});
            canvas_.link(at, width_of(word) + 2, word);
        }
    }

    Lines status_rows() const {
        Lines lines;
        if (!page_.status.text.empty()) lines.push_back(page_.status);
        if (!page_.detail.empty()) lines.push_back({page_.detail});
        return rewrapped(lines, right_ - margin);
    }

    void paint_game(const BoardView& view) {
        const bool is_roomy = canvas_.height() >= roomy_height;
        const int top = is_roomy ? 2 : 1;
        const int bottom = top + 1 + board_rows;
        paint_board(canvas_, {top, 1}, view, workspace_.cursor);

        int row = paint_seat(top + 1, view.seats[0], Color::black);
        row = paint_seat(row, view.seats[1], Color::white) + 1;

        const int width = right_ - panel_column;
        Lines facts = page_.body;
        if (!view.caption.empty()) facts.push_back({view.caption});
        if (!view.opening.ruled_out.empty()) facts.push_back({phrase::ruled_out_legend()});
        if (!view.moves.empty()) facts.push_back({latest_moves(view.moves, width), Tone::faint});
        if (!facts.empty()) row = put_rows({row, panel_column}, rewrapped(facts, width)) + 1;

        Lines messages = last_of(workspace_.log, board_rows);
        messages.insert(messages.end(), workspace_.notes.begin(), workspace_.notes.end());
        put_rows({row, panel_column}, last_of(rewrapped(messages, width), bottom - row));

        const Lines status = status_rows();
        const bool has_gap = bottom + count_of(status) < floor_;
        put_rows({bottom + (has_gap ? 1 : 0), margin}, status);
    }

    /// Returns the row after it: a long name takes two.
    int paint_seat(int row, const SeatView& seat, Color color) {
        if (seat.is_to_act) canvas_.put({row, panel_column - 2}, ">", ink_for(Tone::notice));
        paint_stone(canvas_, {row, panel_column}, color);

        const std::string clock = seat.clock.empty() ? "" : " " + seat.clock + " ";
        const int clock_column = right_ + 1 - width_of(clock);
        canvas_.put({row, clock_column}, clock, {.is_bold = true, .is_reversed = seat.is_to_act});

        constexpr int name_column = panel_column + 4;
        const Line name{seat.name, seat.is_to_act ? Tone::heading : Tone::plain};
        Lines rows = rewrapped({name}, clock_column - name_column);
        if (rows.size() > 2) rows.resize(2);
        return put_rows({row, name_column}, rows);
    }

    std::vector<ListRow> list_rows() const {
        std::vector<ListRow> rows;
        for (const Line& line : rewrapped(page_.body, right_ - margin)) {
            rows.push_back({line});
        }

        for (std::size_t index = 0; index < page_.items.size(); ++index) {
            const Item& item = page_.items[index];
            if (index == 0 || item.section != page_.items[index - 1].section) {
                if (!rows.empty()) rows.emplace_back();
                if (!item.section.empty()) rows.push_back({{item.section, Tone::heading}});
            }

            const std::string number = std::to_string(index + 1);
            const std::string padding(std::max(3 - count_of(number), 0), ' ');
            rows.push_back({{padding + number + "  " + item.label + " "}, index});
        }
        return rows;
    }

    /// Keeps the selected item in sight, and the text above the first.
    void scroll_to_selection(const std::vector<ListRow>& rows, int room) {
        int& scroll = workspace_.scroll;
        const auto selected = std::ranges::find(rows, workspace_.selected, &ListRow::item);
        if (selected != rows.end()) {
            const auto row = static_cast<int>(selected - rows.begin());
            scroll = std::clamp(workspace_.selected == 0 ? 0 : scroll, row - room + 1, row);
        }
        scroll = std::clamp(scroll, 0, std::max(count_of(rows) - room, 0));
    }

    void paint_list() {
        constexpr int top = 2;
        Lines footer = last_of(rewrapped(workspace_.notes, right_ - margin), floor_ / 2);
        std::ranges::copy(status_rows(), std::back_inserter(footer));

        const int room = std::max(floor_ - top - 1 - count_of(footer), 1);
        const auto rows = list_rows();
        scroll_to_selection(rows, room);

        int row = top;
        for (int index = workspace_.scroll; index < count_of(rows) && row < top + room; ++index) {
            paint_list_row({row++, margin}, rows[index]);
        }
        if (workspace_.scroll + room < count_of(rows)) {
            canvas_.put({row, right_ - width_of(phrase::more())}, phrase::more(),
                        ink_for(Tone::faint));
        }

        if (row > top) ++row;
        if (page_.field) {
            field_caret_ =
                paint_typed({row, canvas_.put({row, margin}, page_.field->label + ": ")});
            row += 2;
        }
        put_rows({row, margin}, footer);
    }

    void paint_list_row(Cell at, const ListRow& row) {
        Ink ink = ink_for(row.line.tone);
        ink.is_reversed = row.item == workspace_.selected && !workspace_.focused_verb;

        const int end = canvas_.put(at, row.line.text, ink);
        if (ink.is_reversed) canvas_.put({at.row, 0}, ">", ink_for(Tone::notice));
        if (row.item) canvas_.link(at, end - at.column, std::to_string(*row.item + 1));
    }

    Canvas& canvas_;
    const Page& page_;
    Workspace& workspace_;
    int right_;
    /// The first row taken by what is stacked up from the bottom.
    int floor_;
    std::optional<Cell> field_caret_;
};

}  // namespace

void paint_page(Canvas& canvas, const Page& page, Workspace& workspace) {
    canvas.clear();
    if (canvas.width() >= narrowest && canvas.height() >= lowest) {
        return PagePainter(canvas, page, workspace).paint();
    }

    int row = 0;
    for (const std::string& text :
         wrapped(phrase::too_small({.columns = narrowest, .lines = lowest}), canvas.width())) {
        canvas.put({row++, 0}, text);
    }
    canvas.finish(std::nullopt);
}

}  // namespace sebaris::cli
