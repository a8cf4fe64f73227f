#include "sebaris/learn/fair_play.hpp"

#include <algorithm>

#include "sebaris/rules/symmetry.hpp"

namespace sebaris::learn {
namespace {

/// Games that have fewer stones in common may only share an opening.
constexpr int telling_stones = 6;
/// An opening's decisions begin at its third stone, and weigh the next stone or two.
constexpr int deciding_stones = 3;
constexpr int stones_weighed = 2;

struct Overlap {
    int played = 0;
    /// Of those played, the stones that the board shows too.
    int shared = 0;

    bool is_whole() const { return shared == played; }
};

Overlap overlap_of(std::span<const Move> moves, Orientation orientation, const Board& board) {
    Overlap overlap;
    Color mover = Color::black;
    for (const Move move : moves) {
        if (const auto point = move.point()) {
            ++overlap.played;
            if (board.at(turned(*point, orientation)) == mover) ++overlap.shared;
        }
        mover = opposite(mover);
    }
    return overlap;
}

bool would_help_when_turned(std::span<const Move> live, Orientation orientation,
                            const Board& studied) {
    const Overlap now = overlap_of(live, orientation, studied);
    const int other_stones = studied.stone_count() - now.shared;
    const int ahead = now.played >= deciding_stones ? stones_weighed : 0;
    if (now.is_whole() && other_stones <= ahead) return true;

    const Overlap a_move_ago = overlap_of(live.first(live.size() - 1), orientation, studied);
    return now.shared >= telling_stones && (other_stones == 0 || a_move_ago.is_whole());
}

}  // namespace

bool would_help_with(std::span<const Move> live, const Board& studied) {
    // No other board is played for anything.
    if (live.empty() || studied.size() != BoardSize()) return false;

    return std::ranges::any_of(orientations, [&](Orientation orientation) {
        return would_help_when_turned(live, orientation, studied);
    });
}

}  // namespace sebaris::learn
