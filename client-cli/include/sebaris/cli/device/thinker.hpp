// The computer's thinking in a game on this device.
#pragma once

#include <stop_token>

#include "sebaris/cli/device/local_game.hpp"

namespace sebaris::cli {

using Thought = Result<GameAction, ai::NoAction>;

/// Master stops after `limits::master_thinking`.
Thought think(const Opponent& opponent, const Game& game, const std::stop_token& stop = {});

/// False, and nothing changes, if the action is illegal.
bool carry_out(const GameAction& action, Game& game);

}  // namespace sebaris::cli
