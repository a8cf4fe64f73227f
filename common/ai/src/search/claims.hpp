// How the threads of one search divide a node's moves. Each says which moves it is searching, so
// that the others take different ones, and then how they fell short, so that none is searched
// twice.
#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <optional>

#include "search/transposition_table.hpp"

namespace sebaris::ai {

/// One thread's view of the claims. A move is known by the key of the position after it.
class Claims {
public:
    /// Shared without a lock. A claim that another pushes out only costs some repeated work.
    using Table = std::array<std::atomic<std::uint64_t>, 1 << 14>;

    Claims(Table& table, int thread) : table_(&table), thread_(static_cast<std::uint8_t>(thread)) {}

    void take(Key move) { write(move, 0, still_searching); }
    /// The move is worth at most `score` at a node of this depth.
    void refute(Key move, Depth depth, Score score) { write(move, depth, score); }
    void release(Key move) { slot_of(move).store(0, std::memory_order_relaxed); }

    /// Whether another thread is searching the move.
    bool is_taken(Key move) const;
    /// The move's score, if another thread has shown that it cannot beat `alpha`.
    std::optional<Score> refutation(Key move, Depth depth, Score alpha) const;

private:
    static constexpr Score still_searching = infinite_score;

    struct Claim;

    std::atomic<std::uint64_t>& slot_of(Key move) const { return (*table_)[move % table_->size()]; }
    void write(Key move, Depth depth, Score score);
    std::optional<Claim> others_claim(Key move) const;

    Table* table_;
    std::uint8_t thread_;
};

}  // namespace sebaris::ai
