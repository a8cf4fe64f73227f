#include "console/canvas.hpp"

#include <array>

#include <curses.h>

#include "sebaris/cli/environment.hpp"

namespace sebaris::cli {
namespace {

struct Shade {
    short of_256;
    short of_8;
};

/// In the order of `Hue`.
constexpr auto shades = std::to_array<Shade>({
    {-1, -1},
    {16, COLOR_BLACK},
    {231, COLOR_WHITE},
    {137, COLOR_YELLOW},
    {180, COLOR_CYAN},
    {94, COLOR_BLACK},
    {208, COLOR_RED},
    {34, COLOR_GREEN},
    {160, COLOR_RED},
    {20, COLOR_BLUE},
    {172, COLOR_YELLOW},
});

short number_of(Hue hue) {
    const Shade shade = shades.at(static_cast<std::size_t>(hue));
    return COLORS >= 256 ? shade.of_256 : shade.of_8;
}

attr_t attributes_of(Ink ink) {
    return (ink.is_bold ? A_BOLD : A_NORMAL) | (ink.is_faint ? A_DIM : A_NORMAL) |
           (ink.is_reversed ? A_REVERSE : A_NORMAL);
}

}  // namespace

Ink ink_for(Tone tone) {
    switch (tone) {
        case Tone::heading: return {.is_bold = true};
        case Tone::faint: return {.is_faint = true};
        case Tone::good: return {.fore = Hue::green, .is_bold = true};
        case Tone::notice: return {.fore = Hue::yellow, .is_bold = true};
        case Tone::error: return {.fore = Hue::red, .is_bold = true};
        case Tone::plain: break;
    }
    return {};
}

Canvas::Canvas()
    : has_color_(!environment("NO_COLOR") && has_colors() && start_color() == OK &&
                 use_default_colors() == OK),
      has_unicode_(is_locale_unicode()) {}

int Canvas::height() const {
    return getmaxy(stdscr);
}

int Canvas::width() const {
    return getmaxx(stdscr);
}

void Canvas::clear() {
    werase(stdscr);
    links_.clear();
}

int Canvas::put(Cell at, std::string_view text, Ink ink) {
    std::wstring shown;
    int end = at.column;
    for (const wchar_t character : decoded(printable(text))) {
        if (end + width_of(character) > width()) break;
        end += width_of(character);
        shown += has_unicode_ || character <= L'~' ? character : L'?';
    }

    wattr_set(stdscr, attributes_of(ink), pair_for(ink), nullptr);
    mvwaddwstr(stdscr, at.row, at.column, shown.c_str());
    return end;
}

void Canvas::finish(std::optional<Cell> caret) {
    curs_set(caret ? 1 : 0);
    if (caret) wmove(stdscr, caret->row, caret->column);
    wrefresh(stdscr);
}

void Canvas::link(Cell at, int width, std::string text) {
    links_.push_back({.at = at, .width = width, .text = std::move(text)});
}

std::optional<std::string> Canvas::link_at(Cell cell) const {
    for (const Link& link : links_) {
        const int offset = cell.column - link.at.column;
        if (cell.row == link.at.row && offset >= 0 && offset < link.width) return link.text;
    }
    return std::nullopt;
}

short Canvas::pair_for(Ink ink) {
    if (!has_color_) return 0;

    const auto next = static_cast<short>(pairs_.size() + 1);
    const auto [entry, is_new] = pairs_.try_emplace({ink.fore, ink.back}, next);
    if (is_new) init_pair(next, number_of(ink.fore), number_of(ink.back));
    return entry->second;
}

}  // namespace sebaris::cli
