// Whose doing it is when a game ends before it gets under way.
#pragma once

#include "sebaris/domain/decide.hpp"

namespace sebaris::domain {

/// Who is to blame if this command ends the game. None once it is under way, and for an outsider.
std::optional<Seat> blame_for(const Match& match, PlayerId player, const Command& command,
                              const Moment& moment);

}  // namespace sebaris::domain
