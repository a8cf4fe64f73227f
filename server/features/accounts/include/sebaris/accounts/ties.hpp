// The walls round pupils: who may see whom, and who may play and chat with whom.
//
// Only pupils are walled in, and a circle is the only way through. docs/pupils.md says what that
// means on each route.
#pragma once

#include <span>
#include <vector>

#include "sebaris/core/identity.hpp"

namespace sebaris::server::accounts {

enum class CircleId : std::int64_t {};  // NOLINT(performance-enum-size)

/// Where a player stands. By default, a stranger to every pupil.
struct Ties {
    PlayerId player = nobody;
    bool pupil = false;
    Role role = Role::player;
    /// A pupil in a circle whose chat is off.
    bool silenced = false;
    /// A teacher has theirs only while they have the role.
    std::vector<CircleId> circles;
};

/// Whether the two may play each other.
bool may_meet(const Ties& one, const Ties& other);
/// Whether what one says may reach the other.
bool may_talk(const Ties& one, const Ties& other);

/// Whether `player` exists for `viewer`.
bool sees(const Ties& viewer, const Ties& player);
/// Whether `viewer` sees all of the player's games, whoever the opponent was.
bool sees_all_games_of(const Ties& viewer, const Ties& player);
/// Whether a game of these players exists for `viewer`.
bool sees_game_of(const Ties& viewer, std::span<const Ties> players);

}  // namespace sebaris::server::accounts
