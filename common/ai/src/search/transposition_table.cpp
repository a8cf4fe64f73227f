#include "search/transposition_table.hpp"

#include <algorithm>
#include <bit>
#include <climits>

namespace sebaris::ai {
namespace {

constexpr auto relaxed = std::memory_order_relaxed;

/// Generations wrap round.
constexpr unsigned generation_count = 64;

struct Packed {
    std::uint16_t move;
    std::int16_t score;
    std::int16_t depth;
    std::uint8_t uncertainty;
    std::uint8_t bound_and_generation;

    Bound bound() const { return static_cast<Bound>(bound_and_generation / generation_count); }
    int age_at(unsigned generation) const {
        return static_cast<int>((generation - bound_and_generation) % generation_count);
    }
};

Packed pack(const TableEntry& entry, unsigned generation) {
    const unsigned both =
        (static_cast<unsigned>(entry.bound) * generation_count) + (generation % generation_count);
    return {.move = static_cast<std::uint16_t>(entry.move),
            .score = static_cast<std::int16_t>(entry.score),
            .depth = static_cast<std::int16_t>(entry.depth),
            .uncertainty = static_cast<std::uint8_t>(entry.uncertainty),
            .bound_and_generation = static_cast<std::uint8_t>(both)};
}

}  // namespace

TranspositionTable::TranspositionTable(std::size_t bytes)
    : buckets_(std::bit_floor(std::max<std::size_t>(bytes / sizeof(Bucket), 1))) {}

std::optional<TableEntry> TranspositionTable::find(Key key) const {
    for (const Slot& slot : bucket_of(key).slots) {
        const std::uint64_t data = slot.data.load(relaxed);
        if ((slot.check.load(relaxed) ^ data) != key || data == 0) continue;

        const auto packed = std::bit_cast<Packed>(data);
        return TableEntry{.move = packed.move,
                          .score = packed.score,
                          .depth = packed.depth,
                          .bound = packed.bound(),
                          .uncertainty = packed.uncertainty};
    }
    return std::nullopt;
}

void TranspositionTable::store(Key key, TableEntry entry) {
    auto& slots = buckets_[key & (buckets_.size() - 1)].slots;
    Slot* victim = slots.data();
    int least_worth = INT_MAX;

    for (Slot& slot : slots) {
        const std::uint64_t data = slot.data.load(relaxed);
        const auto old = std::bit_cast<Packed>(data);
        if ((slot.check.load(relaxed) ^ data) == key) {
            const bool is_certain = entry.bound == Bound::exact || is_decided(entry.score);
            if (!is_certain && old.depth > entry.depth + (3 * one_ply)) return;

            if (entry.move == no_cell) entry.move = old.move;
            victim = &slot;
            break;
        }

        const int age = old.age_at(generation_);
        if (const int worth = old.depth - (age * 2 * one_ply); worth < least_worth) {
            least_worth = worth;
            victim = &slot;
        }
    }

    const auto data = std::bit_cast<std::uint64_t>(pack(entry, generation_));
    victim->data.store(data, relaxed);
    victim->check.store(key ^ data, relaxed);
}

void TranspositionTable::clear() {
    generation_ = 0;
    for (Bucket& bucket : buckets_) {
        for (Slot& slot : bucket.slots) {
            slot.check.store(0, relaxed);
            slot.data.store(0, relaxed);
        }
    }
}

}  // namespace sebaris::ai
