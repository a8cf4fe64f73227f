// The computer that the server hosts. It is slow, and runs on a worker, as a house bot does.
#pragma once

#include <optional>

#include "sebaris/ai/computer.hpp"
#include "sebaris/games/live_game.hpp"

namespace sebaris::server::games {

/// Finds a command for the server's seat, on a worker. None if it was stopped.
using Thinker = std::optional<domain::Command> (*)(const domain::Match&, const ai::ShouldStop&);

/// Thinks about `match` as it stands when its turn comes. Addresses take turns, and so do the
/// players at one address. None if the server is no longer to act, its queue is full, or it began
/// to stop.
Task<std::optional<domain::Command>> think_in_turn(Context& context, const domain::Match& match,
                                                   Thinker thinker);

std::optional<domain::Command> command_of(const domain::Match& match,
                                          const Result<GameAction, ai::NoAction>& action);

/// False if it could not, which leaves it to the game's deadline to ask again.
Task<bool> act_as_computer(Context& context, LiveGame& game);

}  // namespace sebaris::server::games
