// The numbers that stand between the moves of a game, and whether they add up.
#pragma once

#include <cstdint>

#include "../text.hpp"

namespace sebaris::records {

struct MoveNumber {
    int value = 0;
    /// Written with no mark after it.
    bool is_bare = false;
    /// `12...`, before the second move of a pair.
    bool is_second = false;
};

/// Removes `12.`, `12...`, `12)`, `12:`, `12-` or a bare `12` from the front of `text`.
std::optional<MoveNumber> take_move_number(std::string_view& text);

/// A game's numbers count its moves, or pairs of them, and keep to one or the other.
class Numbering {
public:
    static Numbering in_pairs() {
        Numbering numbering;
        numbering.plies_a_number_ = 2;
        return numbering;
    }

    /// Whether `number` may stand after so many moves.
    bool admits(const MoveNumber& number, std::size_t plies);
    /// The number of the game's first move: 1, or rarely 0.
    int first() const { return first_; }
    /// Whether the latest number may still be waiting for the second move of its pair.
    bool has_room_after(std::size_t plies) const;

private:
    int first_ = 1;
    /// 0 until a second number shows it.
    std::int64_t plies_a_number_ = 0;
    std::optional<std::size_t> plies_at_latest_;
    bool is_bare_ = false;
};

}  // namespace sebaris::records
