#include "sebaris/learn/fair_play.hpp"

namespace sebaris::learn {
namespace {

/// Games that have fewer stones in common may only share an opening.
constexpr int telling_stones = 6;

struct Overlap {
    int played = 0;
    /// Of those played, the stones that the board shows too.
    int shared = 0;

    bool is_whole() const { return shared == played; }
};

Overlap overlap_of(std::span<const Move> moves, const Board& board) {
    Overlap overlap;
    Color mover = Color::black;
    for (const Move move : moves) {
        if (const auto point = move.point()) {
            ++overlap.played;
            if (board.at(*point) == mover) ++overlap.shared;
        }
        mover = opposite(mover);
    }
    return overlap;
}

}  // namespace

bool would_help_with(std::span<const Move> live, const Board& studied) {
    // No other board is played for anything.
    if (live.empty() || studied.size() != BoardSize()) return false;

    const Overlap now = overlap_of(live, studied);
    const bool has_no_other_stone = now.shared == studied.stone_count();
    if (has_no_other_stone && now.is_whole()) return true;

    const Overlap a_move_ago = overlap_of(live.first(live.size() - 1), studied);
    return now.shared >= telling_stones && (has_no_other_stone || a_move_ago.is_whole());
}

}  // namespace sebaris::learn
