#include "sebaris/accounts/ties.hpp"

#include <algorithm>

namespace sebaris::server::accounts {
namespace {

bool share_a_circle(const Ties& one, const Ties& other) {
    return std::ranges::find_first_of(one.circles, other.circles) != one.circles.end();
}

bool oversees(const Ties& viewer) {
    return covers(viewer.role, Role::moderator);
}

}  // namespace

bool may_meet(const Ties& one, const Ties& other) {
    if (!one.pupil && !other.pupil) return true;
    return one.player == other.player || is_house_bot(one.player) || is_house_bot(other.player) ||
           share_a_circle(one, other);
}

bool may_talk(const Ties& one, const Ties& other) {
    return may_meet(one, other) && !one.silenced && !other.silenced;
}

bool sees(const Ties& viewer, const Ties& player) {
    return !player.pupil || oversees(viewer) || may_meet(viewer, player);
}

bool sees_all_games_of(const Ties& viewer, const Ties& player) {
    const bool teaches = player.pupil && !viewer.pupil && share_a_circle(viewer, player);
    return teaches || oversees(viewer) || viewer.player == player.player;
}

bool sees_game_of(const Ties& viewer, std::span<const Ties> players) {
    const auto is_seen = [&](const Ties& player) { return sees(viewer, player); };
    const auto is_open = [&](const Ties& player) { return sees_all_games_of(viewer, player); };
    return std::ranges::all_of(players, is_seen) || std::ranges::any_of(players, is_open);
}

}  // namespace sebaris::server::accounts
