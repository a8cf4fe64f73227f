// The transposition table: what earlier searches learned, shared by all threads without a lock.
#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <optional>
#include <vector>

#include "position/position.hpp"
#include "position/score.hpp"

namespace sebaris::ai {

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
    /// The policy's, from 0 to 255, so that the move can be searched before any are ranked.
    int uncertainty = 0;
};

class TranspositionTable {
public:
    /// Takes at most `bytes`, or the least that works.
    explicit TranspositionTable(std::size_t bytes);

    std::optional<TableEntry> find(Key key) const;
    void store(Key key, TableEntry entry);
    void prefetch(Key key) const { __builtin_prefetch(&bucket_of(key)); }

    /// Makes what is there the first to be replaced. Not while a search runs.
    void age() { ++generation_; }
    void clear();

private:
    /// `check` is the key xor the data, so a slot that two threads tore matches no key.
    struct Slot {
        std::atomic<std::uint64_t> check;
        std::atomic<std::uint64_t> data;
    };

    struct alignas(64) Bucket {
        std::array<Slot, 4> slots;
    };

    const Bucket& bucket_of(Key key) const { return buckets_[key & (buckets_.size() - 1)]; }

    std::vector<Bucket> buckets_;
    std::uint8_t generation_ = 0;
};

}  // namespace sebaris::ai
