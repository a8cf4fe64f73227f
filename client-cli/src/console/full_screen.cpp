#include <algorithm>
#include <map>
#include <utility>

#include "sebaris/cli/limits.hpp"

#include "console/console.hpp"
#include "console/curses_mode.hpp"
#include "console/page_painter.hpp"
#include "console/press_guard.hpp"

namespace sebaris::cli {
namespace {

constexpr int page_rows = 15;

void append_bounded(Lines& lines, const Line& line) {
    if (lines.size() >= limits::log_lines) lines.erase(lines.begin());
    lines.push_back(line);
}

/// Turns keys and clicks into the same input that line mode reads.
class FullScreen final : public Console {
public:
    FullScreen() : mode_(std::in_place) {}
    FullScreen(const FullScreen&) = delete;
    FullScreen(FullScreen&&) = delete;
    FullScreen& operator=(const FullScreen&) = delete;
    FullScreen& operator=(FullScreen&&) = delete;

    /// The last messages would vanish with the screen, so they are printed after it.
    ~FullScreen() override {
        mode_.reset();
        print(workspace_.notes);
    }

    void show(const Page& page) override {
        if (page == page_ && !is_stale_) return;

        if (workspace_.focused_verb && page.verbs != page_.verbs) keep_focus(page);
        if (page.title != page_.title || page.field != page_.field) {
            workspace_.scroll = 0;
            workspace_.typed.clear();
        }

        page_ = page;
        const auto selected = std::ranges::find(page_.items, selections_[page_.title], &Item::key);
        workspace_.selected = selected == page_.items.end() ? 0 : selected - page_.items.begin();

        paint_page(canvas_, page_, workspace_);
        is_stale_ = false;
    }

    std::optional<Input> read(std::chrono::milliseconds wait) override {
        guard_.begin_waiting();
        const auto stroke = mode_->next_stroke(wait);
        if (!stroke) return std::nullopt;

        is_stale_ = true;
        guard_.note(*stroke);
        auto input = react(*stroke);
        if (input) {
            workspace_.notes.clear();
            workspace_.focused_verb.reset();
        }
        return input;
    }

    std::optional<Input> read_unscripted(std::chrono::milliseconds wait) override {
        return read(wait);
    }

    void tell(const Line& line) override {
        append_bounded(workspace_.notes, line);
        is_stale_ = true;
    }

    void log(const Line& line) override {
        append_bounded(workspace_.log, line);
        is_stale_ = true;
    }

    void narrate(const std::string& /*text*/) override {}

    void begin_game() override {
        workspace_.log.clear();
        workspace_.cursor = Point::centre({});
    }

    bool is_interactive() const override { return true; }
    bool is_script() const override { return false; }
    bool is_full_screen() const override { return true; }

private:
    /// The focus stays with its verb. If that has gone, the Enter that was meant for it may still
    /// be on its way.
    void keep_focus(const Page& page) {
        auto& focus = workspace_.focused_verb;
        const auto kept = std::ranges::find(page.verbs, page_.verbs.at(focus.value_or(0)));
        if (kept != page.verbs.end()) {
            focus = kept - page.verbs.begin();
        } else {
            focus.reset();
            guard_.expect_slip();
        }
    }

    std::optional<Input> react(const Stroke& stroke) {
        switch (stroke.key) {
            case Key::character: return type(stroke.character);
            case Key::click: return click(stroke.clicked);
            case Key::enter: return enter();
            case Key::escape: return escape();
            case Key::hang_up: return Input{.is_end = true};
            case Key::left: return sideways(-1);
            case Key::right: return sideways(1);
            case Key::up: vertically(-1); break;
            case Key::down: vertically(1); break;
            case Key::page_up: return turn_page(-1);
            case Key::page_down: return turn_page(1);
            case Key::home: vertically(-INT16_MAX); break;
            case Key::end: vertically(INT16_MAX); break;
            case Key::focus_next: cycle_focus(1); break;
            case Key::focus_previous: cycle_focus(page_.verbs.size()); break;
            case Key::erase_line: workspace_.typed.clear(); break;
            case Key::backspace:
                if (!workspace_.typed.empty()) workspace_.typed.pop_back();
                break;
            case Key::redraw: break;
        }
        return std::nullopt;
    }

    std::optional<Input> type(wchar_t character) {
        if (character == L' ' && workspace_.typed.empty() && !page_.field) return enter();

        if (workspace_.typed.size() < limits::typed_line_bytes) workspace_.typed += character;
        workspace_.focused_verb.reset();
        return std::nullopt;
    }

    std::optional<Input> click(Cell cell) {
        const auto text = canvas_.link_at(cell);
        return text ? submit(*text) : std::nullopt;
    }

    std::optional<Input> enter() {
        if (page_.field || !workspace_.typed.empty())
            return submit(encoded(std::exchange(workspace_.typed, {})));
        if (workspace_.focused_verb)
            return submit(word_for(page_.verbs.at(*workspace_.focused_verb)));
        if (page_.board && page_.board->has_cursor) return submit(to_string(workspace_.cursor));
        if (const auto verb = page_.default_verb()) return submit(word_for(*verb));
        if (!page_.items.empty()) return submit(std::to_string(workspace_.selected + 1));
        return std::nullopt;
    }

    std::optional<Input> escape() {
        const bool was_busy = !workspace_.typed.empty() || workspace_.focused_verb;
        workspace_.typed.clear();
        workspace_.focused_verb.reset();

        if (page_.verbs.empty() || (was_busy && !page_.field)) return std::nullopt;
        return Input{.verb = page_.verbs.back()};
    }

    std::optional<Input> submit(const std::string& text) {
        Input input = interpret(page_, text);
        const std::string field = page_.field ? page_.field->label : "";
        if (!guard_.admits({page_.title, field, input.item.value_or(text)})) return std::nullopt;

        if (input.verb && takes_text(*input.verb) && input.text.empty()) {
            workspace_.typed = decoded(word_for(*input.verb) + " ");
            workspace_.focused_verb.reset();
            return std::nullopt;
        }

        if (input.item) selections_[page_.title] = *input.item;
        const auto point = Point::parse(text);
        if (point && page_.board && point->is_on(page_.board->board.size()))
            workspace_.cursor = *point;
        return input;
    }

    std::optional<Input> sideways(int step) {
        if (auto& focus = workspace_.focused_verb) {
            focus = (*focus + page_.verbs.size() + step) % page_.verbs.size();
        } else if (page_.board && page_.default_verb() != Verb::next) {
            move_cursor(step, 0);
        } else if (!page_.items.empty() && page_.items.at(workspace_.selected).is_setting) {
            return Input{.item = page_.items.at(workspace_.selected).key, .is_backwards = step < 0};
        } else if (const auto turn = turning_verb(step)) {
            return Input{.verb = turn};
        }
        return std::nullopt;
    }

    std::optional<Input> turn_page(int step) {
        if (const auto turn = turning_verb(step)) return Input{.verb = turn};

        vertically(step * page_rows);
        return std::nullopt;
    }

    std::optional<Verb> turning_verb(int step) const {
        const Verb verb = step < 0 ? Verb::previous : Verb::next;
        return std::ranges::count(page_.verbs, verb) > 0 ? std::optional(verb) : std::nullopt;
    }

    void vertically(int step) {
        workspace_.focused_verb.reset();
        if (page_.board) {
            move_cursor(0, -step);
        } else if (page_.items.empty()) {
            workspace_.scroll += step;
        } else {
            const int last = static_cast<int>(page_.items.size()) - 1;
            const int index = std::clamp(static_cast<int>(workspace_.selected) + step, 0, last);
            selections_[page_.title] = page_.items.at(index).key;
        }
    }

    void move_cursor(int columns, int rows) {
        const int last = page_.board->board.size().lines() - 1;
        Point& cursor = workspace_.cursor;
        cursor = *Point::at(std::clamp(cursor.column() + columns, 0, last),
                            std::clamp(cursor.row() + rows, 0, last));
    }

    /// The board or list counts as one stop, after the last verb.
    void cycle_focus(std::size_t stops) {
        const std::size_t count = page_.field ? 0 : page_.verbs.size();
        const std::size_t stop = (workspace_.focused_verb.value_or(count) + stops) % (count + 1);
        workspace_.focused_verb = stop == count ? std::nullopt : std::optional(stop);
    }

    std::optional<CursesMode> mode_;
    Canvas canvas_;
    PressGuard guard_;
    Page page_;
    Workspace workspace_;
    /// The key of the selected item on each page, by title.
    std::map<std::string, std::string> selections_;
    bool is_stale_ = true;
};

}  // namespace

std::unique_ptr<Console> open_full_screen() {
    if (!CursesMode::is_possible()) return nullptr;
    return std::make_unique<FullScreen>();
}

}  // namespace sebaris::cli
