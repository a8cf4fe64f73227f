// The terminal under ncurses, and the keys and clicks that come from it.
#pragma once

#include <chrono>
#include <memory>
#include <optional>

#include "console/canvas.hpp"
#include "console/terminal_guard.hpp"

namespace sebaris::cli {

enum class Key : std::uint8_t {
    character,
    click,
    enter,
    escape,
    focus_next,
    focus_previous,
    backspace,
    erase_line,
    up,
    down,
    left,
    right,
    page_up,
    page_down,
    home,
    end,
    redraw,
    hang_up,
};

struct Stroke {
    Key key = Key::redraw;
    wchar_t character = 0;
    Cell clicked;
};

class CursesMode {
public:
    CursesMode();
    CursesMode(const CursesMode&) = delete;
    CursesMode(CursesMode&&) = delete;
    CursesMode& operator=(const CursesMode&) = delete;
    CursesMode& operator=(CursesMode&&) = delete;
    ~CursesMode();

    /// Whether input and output are a terminal that can address its cursor.
    static bool is_possible();

    std::optional<Stroke> next_stroke(std::chrono::milliseconds wait);

private:
    TerminalGuard guard_;
};

}  // namespace sebaris::cli
