// Frozen: see "Editions" in docs/engine.md.
#include "transposition_table.hpp"

namespace sebaris::ai::edition1 {

std::optional<TableEntry> TranspositionTable::find(Key key) const {
    for (const Slot& slot : buckets_[index_of(key)]) {
        if (slot.key != key || slot.depth == 0) continue;

        return TableEntry{
            .move = slot.move, .score = slot.score, .depth = slot.depth, .bound = slot.bound};
    }
    return std::nullopt;
}

/// Replaces the position's own entry, or else the first of the shallowest in its bucket.
void TranspositionTable::store(Key key, TableEntry entry) {
    auto& slots = buckets_[index_of(key)];
    Slot* victim = slots.data();

    for (Slot& slot : slots) {
        if (slot.key == key) {
            const bool is_certain = entry.bound == Bound::exact || is_decided(entry.score);
            if (!is_certain && slot.depth > entry.depth + (3 * one_ply)) return;

            if (entry.move == no_cell) entry.move = slot.move;
            victim = &slot;
            break;
        }
        if (slot.depth < victim->depth) victim = &slot;
    }

    *victim = {.key = key,
               .move = static_cast<std::uint16_t>(entry.move),
               .score = static_cast<std::int16_t>(entry.score),
               .depth = static_cast<std::int16_t>(entry.depth),
               .bound = entry.bound};
}

}  // namespace sebaris::ai::edition1
