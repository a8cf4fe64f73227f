// Which moves have settled nodes in this search. A good point stays good in many nearby positions,
// which the policy cannot know.
#pragma once

#include <array>
#include <cstdint>
#include <cstdlib>

#include "position/position.hpp"

namespace sebaris::ai {

class History {
public:
    /// A record stays within this either side of 0.
    static constexpr int limit = 4096;

    /// How well the mover has done on `cell`, anywhere in the search.
    int of_move(const Position& position, Cell cell) const {
        return moves_[position.mover()][cell];
    }

    /// The same, but only in reply to the last move.
    int of_reply(const Position& position, Cell cell) const {
        return replies_[reply_index(position, cell)];
    }

    void reward(const Position& position, Cell cell, int amount) {
        nudge(moves_[position.mover()][cell], amount);
        nudge(replies_[reply_index(position, cell)], amount);
    }

private:
    static constexpr std::size_t reply_count = 1 << 15;

    /// Replies to different moves may share a record, which is rare and does little harm.
    static std::size_t reply_index(const Position& position, Cell cell) {
        return (key_of_move(position.last_move(), position.opponent()) + cell) % reply_count;
    }

    /// Each amount also wears the record down, so that the latest count most.
    static void nudge(std::int16_t& record, int amount) {
        record = static_cast<std::int16_t>(record + amount - (record * std::abs(amount) / limit));
    }

    ByColor<std::array<std::int16_t, grid_area>> moves_;
    std::array<std::int16_t, reply_count> replies_{};
};

}  // namespace sebaris::ai
