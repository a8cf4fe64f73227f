// The engine's coordinates: every board sits in one walled grid, so a step needs no bounds check.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <iterator>

#include "sebaris/rules/point.hpp"
#include "sebaris/rules/terms.hpp"

namespace sebaris::ai {

/// An index into the grid, row by row.
using Cell = int;

constexpr int grid_width = 32;
constexpr int grid_area = grid_width * grid_width;
/// How far along a line a stone can matter: the fifth cell tells a five from an overline.
constexpr int reach = 5;
static_assert(BoardSize::largest + (2 * reach) <= grid_width);

/// A corner of the wall, which stands for no move and for a pass.
constexpr Cell no_cell = 0;

constexpr int direction_count = 4;
constexpr std::array<int, direction_count> steps{1, grid_width, grid_width + 1, 1 - grid_width};

constexpr int column_of(Cell cell) {
    return cell & (grid_width - 1);
}

constexpr int row_of(Cell cell) {
    return static_cast<int>(static_cast<unsigned>(cell) / grid_width);
}

constexpr Cell cell_at(int column, int row) {
    return ((row + reach) * grid_width) + column + reach;
}

constexpr Cell cell_of(Point point) {
    return cell_at(point.column(), point.row());
}

constexpr Cell cell_of(Move move) {
    const auto point = move.point();
    return point ? cell_of(*point) : no_cell;
}

constexpr Move move_of(Cell cell) {
    const auto point = Point::at(column_of(cell) - reach, row_of(cell) - reach);
    return point ? Move(*point) : Move::pass();
}

/// The steps that a chess king would take.
constexpr int distance(Cell from, Cell to) {
    const int columns = column_of(from) - column_of(to);
    const int rows = row_of(from) - row_of(to);
    const int across = columns < 0 ? -columns : columns;
    const int up = rows < 0 ? -rows : rows;
    return across > up ? across : up;
}

/// One `T` for each colour.
template <typename T>
struct ByColor {
    std::array<T, 2> both{};

    constexpr T& operator[](Color color) { return both[static_cast<std::size_t>(color)]; }
    constexpr const T& operator[](Color color) const {
        return both[static_cast<std::size_t>(color)];
    }
};

constexpr std::array<Color, 2> colors{Color::black, Color::white};

/// A set of cells, visited in rising order.
class CellSet {
    using Word = std::uint64_t;
    static constexpr unsigned word_bits = 64;
    static constexpr unsigned word_count = grid_area / word_bits;

public:
    class Iterator {
    public:
        explicit Iterator(const CellSet& set) : set_(&set) {
            for (unsigned word = 0; word < word_count; ++word) {
                words_left_ |= static_cast<unsigned>(set.words_[word] != 0) << word;
            }
            load_word();
        }

        Cell operator*() const { return first_cell_ + std::countr_zero(bits_); }
        bool operator==(std::default_sentinel_t /*end*/) const { return bits_ == 0; }

        Iterator& operator++() {
            bits_ &= bits_ - 1;
            if (bits_ == 0) load_word();
            return *this;
        }

    private:
        void load_word() {
            if (words_left_ == 0) return;

            const int word = std::countr_zero(words_left_);
            words_left_ &= words_left_ - 1;
            bits_ = set_->words_[word];
            first_cell_ = word * static_cast<int>(word_bits);
        }

        const CellSet* set_;
        unsigned words_left_ = 0;
        Word bits_ = 0;
        Cell first_cell_ = 0;
    };

    Iterator begin() const { return Iterator(*this); }
    static std::default_sentinel_t end() { return {}; }

    bool empty() const { return begin() == end(); }
    bool contains(Cell cell) const { return ((words_[word_of(cell)] >> bit_of(cell)) & 1) != 0; }

    void insert(Cell cell) { words_[word_of(cell)] |= Word{1} << bit_of(cell); }
    /// The cells of one row from `first` on, a bit for each.
    void insert_run(Cell first, unsigned bits) {
        words_[word_of(first)] |= Word{bits} << bit_of(first);
    }
    void erase(Cell cell) { words_[word_of(cell)] &= ~(Word{1} << bit_of(cell)); }
    void flip_if(bool condition, Cell cell) {
        words_[word_of(cell)] ^= static_cast<Word>(condition) << bit_of(cell);
    }

    friend CellSet operator|(CellSet left, const CellSet& right) {
        for (unsigned word = 0; word < word_count; ++word) {
            left.words_[word] |= right.words_[word];
        }
        return left;
    }

    friend bool operator==(const CellSet&, const CellSet&) = default;

private:
    static unsigned word_of(Cell cell) { return static_cast<unsigned>(cell) / word_bits; }
    static unsigned bit_of(Cell cell) { return static_cast<unsigned>(cell) % word_bits; }

    std::array<Word, word_count> words_{};
};

}  // namespace sebaris::ai
