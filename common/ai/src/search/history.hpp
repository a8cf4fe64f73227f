// Which moves have done well in this search. A good point stays good in many nearby positions,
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
        return replies_[reply_index(position.mover(), position.last_move(), cell)];
    }

    void reward(const Position& position, Cell cell, int amount) {
        reward(position.mover(), position.last_move(), cell, amount);
    }

    void reward_last_move(const Position& position, int amount) {
        reward(position.opponent(), position.move_before_last(), position.last_move(), amount);
    }

private:
    static constexpr std::size_t reply_count = 1 << 15;

    /// Replies to different moves may share a record, which is rare and does little harm.
    static std::size_t reply_index(Color mover, Cell answered, Cell cell) {
        return (key_of_move(answered, opposite(mover)) + cell) % reply_count;
    }

    void reward(Color mover, Cell answered, Cell cell, int amount) {
        nudge(moves_[mover][cell], amount);
        nudge(replies_[reply_index(mover, answered, cell)], amount);
    }

    /// Each amount also wears the record down, so that the latest count most.
    static void nudge(std::int16_t& record, int amount) {
        record = static_cast<std::int16_t>(record + amount - (record * std::abs(amount) / limit));
    }

    ByColor<std::array<std::int16_t, grid_area>> moves_;
    std::array<std::int16_t, reply_count> replies_{};
};

}  // namespace sebaris::ai
