#include "console/curses_mode.hpp"

#include <array>
#include <cwctype>
#include <span>

#include <curses.h>
#include <poll.h>
#include <term.h>
#include <unistd.h>

namespace sebaris::cli {
namespace {

/// How long to wait before an Escape counts as the key, and not the start of a sequence.
constexpr int escape_delay_ms = 50;

struct Binding {
    wint_t code;
    Key key;
};

constexpr auto function_keys = std::to_array<Binding>({
    {KEY_UP, Key::up},
    {KEY_DOWN, Key::down},
    {KEY_LEFT, Key::left},
    {KEY_RIGHT, Key::right},
    {KEY_PPAGE, Key::page_up},
    {KEY_NPAGE, Key::page_down},
    {KEY_HOME, Key::home},
    {KEY_END, Key::end},
    {KEY_ENTER, Key::enter},
    {KEY_BTAB, Key::focus_previous},
    {KEY_BACKSPACE, Key::backspace},
});

constexpr wint_t control(char letter) {
    return letter - 'A' + 1;
}

constexpr auto control_keys = std::to_array<Binding>({
    {'\n', Key::enter},
    {'\r', Key::enter},
    {'\t', Key::focus_next},
    {'\b', Key::backspace},
    {0x7F, Key::backspace},
    {0x1B, Key::escape},
    {control('D'), Key::escape},
    {control('U'), Key::erase_line},
});

Key key_for(std::span<const Binding> bindings, wint_t code) {
    for (const Binding& binding : bindings) {
        if (binding.code == code) return binding.key;
    }
    return Key::redraw;
}

/// Empty if the terminal lacks it.
std::string capability(const char* name) {
    const char* sequence = tigetstr(name);
    return sequence == nullptr ? "" : sequence;
}

/// One `KEY_MOUSE` stands for a whole burst, such as a tap's press and release, latest first.
Stroke mouse_stroke() {
    for (MEVENT event{}; getmouse(&event) == OK;) {
        if ((event.bstate & BUTTON4_PRESSED) != 0) return {.key = Key::up};
        if ((event.bstate & BUTTON5_PRESSED) != 0) return {.key = Key::down};
        if ((event.bstate & BUTTON1_PRESSED) != 0) {
            return {.key = Key::click, .clicked = {.row = event.y, .column = event.x}};
        }
    }
    return {};
}

/// Drops the rest of a sequence that ncurses does not know, so that it is not taken for Escape.
bool skip_unknown_sequence() {
    wtimeout(stdscr, 0);
    wint_t code = 0;
    if (wget_wch(stdscr, &code) == ERR) return false;
    if (code != '[') {
        unget_wch(static_cast<wchar_t>(code));
        return false;
    }

    while (wget_wch(stdscr, &code) == OK && code < '@') {
    }
    return true;
}

bool has_hung_up() {
    pollfd input{.fd = STDIN_FILENO};
    return ::poll(&input, 1, 0) > 0;
}

}  // namespace

bool CursesMode::is_possible() {
    if (::isatty(STDIN_FILENO) == 0 || ::isatty(STDOUT_FILENO) == 0) return false;

    int status = 0;
    if (setupterm(nullptr, STDOUT_FILENO, &status) != OK) return false;

    const bool can_address_cursor = !capability("cup").empty();
    del_curterm(cur_term);
    return can_address_cursor;
}

CursesMode::CursesMode() {
    initscr();
    cbreak();
    noecho();
    keypad(stdscr, true);
    set_escdelay(escape_delay_ms);
    mouseinterval(0);
    mousemask(BUTTON1_PRESSED | BUTTON1_RELEASED | BUTTON4_PRESSED | BUTTON5_PRESSED, nullptr);

    const std::string mouse_off = has_mouse() ? "\033[?1006;1000l" : "";
    guard_.leave_with(mouse_off + capability("sgr0") + capability("op") + capability("cnorm") +
                      capability("rmkx") + capability("rmcup"));
}

CursesMode::~CursesMode() {
    endwin();
}

std::optional<Stroke> CursesMode::next_stroke(std::chrono::milliseconds wait) {
    wtimeout(stdscr, static_cast<int>(wait.count()));
    wint_t code = 0;
    const int kind = wget_wch(stdscr, &code);

    if (kind == ERR)
        return has_hung_up() ? std::optional(Stroke{.key = Key::hang_up}) : std::nullopt;
    if (kind == KEY_CODE_YES)
        return code == KEY_MOUSE ? mouse_stroke() : Stroke{.key = key_for(function_keys, code)};

    if (code == control('L')) clearok(curscr, true);
    if (code == 0x1B && skip_unknown_sequence()) return Stroke{};
    if (std::iswcntrl(code) != 0) return Stroke{.key = key_for(control_keys, code)};
    return Stroke{.key = Key::character, .character = static_cast<wchar_t>(code)};
}

}  // namespace sebaris::cli
