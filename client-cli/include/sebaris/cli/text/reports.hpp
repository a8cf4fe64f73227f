// Lists and summaries, as both the commands and the screens show them.
#pragma once

#include <span>

#include "sebaris/cli/device/local_game.hpp"
#include "sebaris/cli/remote/online_game.hpp"
#include "sebaris/cli/text/plain.hpp"
#include "sebaris/protocol/accounts.hpp"
#include "sebaris/protocol/lobby.hpp"

namespace sebaris::cli {

/// `Easy, Renju` or `Two players`.
std::string label(const LocalGame& local);
/// Each player's points on this device, then the games.
Lines describe_history(std::span<const LocalGame> games);
/// Enough to tell one win from another: the level, the time and the length.
std::string describe_win(const LocalGame& win);
Lines describe_verdicts(std::span<const LocalGame> wins);

/// The row of the player called `me` stands out.
Lines describe_leaderboard(const protocol::Leaderboard& board, std::string_view me);
Lines describe_profile(const protocol::Profile& profile);
Lines describe_tokens(const protocol::Tokens& tokens);

/// A seat's name, rating and bot's mark. A deleted account has no name.
std::string label_seat(const std::optional<std::string>& name,
                       const std::optional<protocol::SeatRating>& rating,
                       std::optional<bool> is_bot = false);
std::string label(const protocol::OnlinePlayer& player);
std::string label(const protocol::LobbySeek& seek);
std::string label(const protocol::LobbyGame& game);
std::string label(const protocol::GameState& game);
/// A game as `player` met it: the date, the opponent, the terms and the result.
Row describe_game(const protocol::GameState& game, std::string_view player);
Row game_headings();
/// A heading and a table, or nothing if there is no game.
Lines describe_online_history(const protocol::GamePage& page, const Player& player);

}  // namespace sebaris::cli
