// The stones as one machine word for each line of the board: cheap to change and to read.
#pragma once

#include <array>
#include <cstdint>

#include "sebaris/rules/board.hpp"

#include "position/crossings.hpp"

namespace sebaris::ai {

class Lines {
public:
    Lines(const Board& board, Rule rule);

    const RuleTraits& traits() const { return traits_of(rule_); }
    BoardSize size() const { return size_; }
    const ShapeLookup& shape_lookup(Color color) const { return *shape_lookups_[color]; }
    const CrossingLookup& crossing_lookup(Color color) const { return *crossing_lookups_[color]; }

    /// Puts a stone on a free cell, or takes that stone off again.
    void toggle(Cell cell, Color color) {
        for (int direction = 0; direction < direction_count; ++direction) {
            words_[direction][line_of(cell, direction)] ^= std::uint64_t{bits_of(color)}
                                                           << (2 * place_of(cell, direction));
        }
    }

    bool is_free(Cell cell) const { return bits_at(cell) == 0; }
    bool has_stone(Cell cell, Color color) const { return bits_at(cell) == bits_of(color); }

    /// The whole line, turned so that `cell` is the centre. Turning it further gives its
    /// neighbours.
    Window window(Cell cell, int direction) const {
        return moved_along(words_[direction][line_of(cell, direction)],
                           place_of(cell, direction) - reach);
    }

    View view(Cell cell, int direction, Color color) const {
        return Views(window(cell, direction))[color];
    }

    [[gnu::always_inline]] Shapes shapes(Cell cell, Color color) const {
        Shapes all = 0;
#pragma GCC unroll 4
        for (int direction = 0; direction < direction_count; ++direction) {
            all |= only(shape_lookup(color).shape(view(cell, direction, color)), direction);
        }
        return all;
    }

    Threat threat(Cell cell, Color color) const {
        return crossing_lookup(color)[shapes(cell, color)].threat();
    }

    /// Whether either colour must tell a five from an overline.
    bool minds_overlines() const {
        return goals_[Color::black] != Goal::five_or_more ||
               goals_[Color::white] != Goal::five_or_more;
    }
    bool has_fouls(Color color) const { return goals_[color] == Goal::exactly_five_without_fouls; }
    bool is_forbidden(Cell cell, Color color) const {
        return has_fouls(color) && is_foul(cell, color);
    }

private:
    static int line_of(Cell cell, int direction) {
        const int column = column_of(cell);
        const int row = row_of(cell);
        return std::array{row, column, column - row + grid_width, column + row}[direction];
    }

    static int place_of(Cell cell, int direction) {
        return direction == 1 ? row_of(cell) : column_of(cell);
    }

    unsigned bits_at(Cell cell) const {
        return (words_[0][row_of(cell)] >> (2 * column_of(cell))) & wall_bits;
    }

    bool is_foul(Cell cell, Color color) const;

    std::array<std::array<std::uint64_t, std::size_t{2} * grid_width>, direction_count> words_{};
    ByColor<const ShapeLookup*> shape_lookups_;
    ByColor<const CrossingLookup*> crossing_lookups_;
    ByColor<Goal> goals_;
    Rule rule_;
    BoardSize size_;
};

}  // namespace sebaris::ai
