#include "sebaris/cli/device/fair_play.hpp"

#include <algorithm>
#include <set>

#include "sebaris/cli/limits.hpp"

namespace sebaris::cli {
namespace {

using Stones = std::set<std::pair<Point, Color>>;

Stones stones_of(std::span<const Move> moves) {
    Stones stones;
    Color mover = Color::black;
    for (const Move move : moves) {
        if (const auto point = move.point()) stones.emplace(*point, mover);
        mover = opposite(mover);
    }
    return stones;
}

bool is_telling_part(const Stones& part, const Stones& whole) {
    return part.size() >= limits::telling_stones && std::ranges::includes(whole, part);
}

}  // namespace

bool would_help_with(std::span<const Move> live, const Game& studied) {
    if (live.empty()) return false;

    const Stones shown = stones_of(studied.moves());
    const Stones now = stones_of(live);
    const Stones a_move_ago = stones_of(live.first(live.size() - 1));
    return shown == now || is_telling_part(shown, now) || is_telling_part(now, shown) ||
           is_telling_part(a_move_ago, shown);
}

}  // namespace sebaris::cli
