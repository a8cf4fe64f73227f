// What local and online games share at the board: reading an action, and showing a position.
#pragma once

#include "sebaris/ai/computer.hpp"
#include "sebaris/cli/failure.hpp"

#include "console/console.hpp"

namespace sebaris::cli {

/// The move or opening's choice that `input` spells, legal or not.
Attempt<GameAction> action_in(const Input& input);

/// Why `game` refuses `action`, if it does.
std::optional<std::string> objection_to(const Game& game, const GameAction& action);

std::string describe_action(const std::string& actor, const GameAction& action);

/// What `actor`, the player who must act, has to do in the opening. None once it is over.
std::optional<std::string> opening_task(const Game& game, const std::string& actor);

/// The choices and the pass that are open to the player who must act.
std::vector<Verb> action_verbs(const Game& game);

/// The position and its marks, with the seats left empty.
BoardView view_of(const Game& game);

/// How a game ended, for a player of `mine` or with none for an onlooker.
Line result_line(std::optional<Color> winner, std::string_view reason, std::optional<Color> mine);

}  // namespace sebaris::cli
