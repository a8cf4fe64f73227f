// The cells of an ncurses screen: inks, clipped text, and the places that can be clicked.
#pragma once

#include <map>
#include <optional>

#include "sebaris/cli/text/plain.hpp"

namespace sebaris::cli {

enum class Hue : std::uint8_t {
    usual,
    black,
    white,
    wood,
    pale_wood,
    grid,
    orange,
    green,
    red,
    blue,
    yellow
};

struct Ink {
    Hue fore = Hue::usual;
    Hue back = Hue::usual;
    bool is_bold = false;
    bool is_faint = false;
    bool is_reversed = false;
};

Ink ink_for(Tone tone);

struct Cell {
    int row = 0;
    int column = 0;
};

class Canvas {
public:
    /// After ncurses has started. Uses no colour if `NO_COLOR` is set.
    Canvas();

    bool has_color() const { return has_color_; }
    bool has_unicode() const { return has_unicode_; }
    int height() const;
    int width() const;

    void clear();
    /// Cuts the text at the right edge. Returns the column after it.
    int put(Cell at, std::string_view text, Ink ink = {});
    /// Sends the frame, with the terminal's own cursor at `caret` or hidden.
    void finish(std::optional<Cell> caret);

    /// A click on `width` cells from `at` counts as typing `text`.
    void link(Cell at, int width, std::string text);
    std::optional<std::string> link_at(Cell cell) const;

private:
    struct Link {
        Cell at;
        int width;
        std::string text;
    };

    short pair_for(Ink ink);

    bool has_color_;
    bool has_unicode_;
    std::map<std::pair<Hue, Hue>, short> pairs_;
    std::vector<Link> links_;
};

}  // namespace sebaris::cli
