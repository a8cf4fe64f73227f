// The game's values and the server's codes, in the player's words.
#pragma once

#include <chrono>
#include <string>

#include "sebaris/cli/failure.hpp"
#include "sebaris/protocol/games.hpp"
#include "sebaris/rules/game.hpp"
#include "sebaris/rules/notation.hpp"

namespace sebaris::cli {

std::string label(Color color);
std::string label(Level level);
std::string label(Rule rule);
std::string label(Opening opening);

/// `Renju, Swap2`, or just the rule with the default opening.
std::string label(Rule rule, Opening opening);
/// `5+3`, in minutes and seconds, or `3 days a move`.
std::string label(const std::optional<protocol::TimeControl>& clock);
std::string label(const protocol::Terms& terms);
/// `1500?` while it is provisional.
std::string label(const protocol::SeatRating& rating);

/// Reads `5+3`, `0.5+0`, `30s+2`, `5` or for days a move `3d`, within the server's bounds.
std::optional<protocol::TimeControl> parse_clock(std::string_view text);

/// `4:07`, `1:00:00` or `2d 5h`, rounded up so that `0:00` means that the time is gone.
std::string clock_face(std::chrono::milliseconds time);

/// Why `game` refuses `action`.
std::string explain(Illegal objection, const Game& game, const GameAction& action);
std::string explain(const NotationError& error);

/// How a game ended; `reason` is one of the API's.
std::string describe_result(std::optional<Color> winner, std::string_view reason);

/// Why a win earned nothing; `reason` is one of the API's.
std::string explain_rejection(std::string_view reason);

/// The server's refusal. Its own `detail` is shown where the code alone does not name the cause.
Failure refusal(const std::string& code, const std::string& detail);

/// Tells a later server's message, which needs a newer client, from one that is broken.
Failure unreadable_answer(const std::string& server, const protocol::Malformed& fault);

}  // namespace sebaris::cli
