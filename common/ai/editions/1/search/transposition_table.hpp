// The transposition table: what the search has learned of the positions that it has met.
// Frozen: see "Editions" in docs/engine.md.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "../position/position.hpp"
#include "../position/score.hpp"

namespace sebaris::ai::edition1 {

/// Depth is counted in fractions of a ply, so that a move can cost a little more or less than one.
using Depth = int;
constexpr Depth one_ply = 16;

/// Whether a stored score is the most that the position is worth, the least, or its true worth.
enum class Bound : std::uint8_t { upper, lower, exact };

/// What a search of one position found.
struct TableEntry {
    Cell move = no_cell;
    /// The plies to a five are counted from this position, and not from the root.
    Score score = 0;
    Depth depth = 0;
    Bound bound = Bound::upper;
};

class TranspositionTable {
public:
    /// `buckets` is a power of two. Each holds four positions.
    explicit TranspositionTable(std::size_t buckets) : buckets_(buckets) {}

    std::optional<TableEntry> find(Key key) const;
    void store(Key key, TableEntry entry);

private:
    /// Empty while its depth is 0.
    struct Slot {
        Key key = 0;
        std::uint16_t move = no_cell;
        std::int16_t score = 0;
        std::int16_t depth = 0;
        Bound bound = Bound::upper;
    };

    std::size_t index_of(Key key) const { return key & (buckets_.size() - 1); }

    std::vector<std::array<Slot, 4>> buckets_;
};

}  // namespace sebaris::ai::edition1
