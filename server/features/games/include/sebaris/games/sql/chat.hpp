// What has been said at games, in SQL.
#pragma once

#include "sebaris/accounts/command_keys.hpp"
#include "sebaris/core/sql/pruning.hpp"
#include "sebaris/games/chat_line.hpp"

namespace sebaris::server::games::sql {

constexpr Millis chat_life = std::chrono::days(30);
/// For a game's players, and as many again for its spectators, who so cannot push out the players'.
constexpr int chat_lines_kept = 200;

/// Gives the line's number. None if the key has been used, or the speaker or the game is gone.
std::optional<std::int64_t> add_chat(Connection& db, const GameId& game, PlayerId speaker,
                                     const ChatLine& line,
                                     const std::optional<accounts::CommandKey>& key);

struct ChatReader {
    /// None for someone who has not said hello.
    std::optional<PlayerId> player;
    bool is_seated = false;
};

/// The game's last lines that `reader` may see, oldest first.
std::vector<ChatLine> chat_of_game(Connection& db, const GameId& game, const ChatReader& reader,
                                   int most);

struct SpokenLine {
    GameId game;
    ChatLine line;
};

/// The player's own lines with numbers above `after`, oldest first.
std::vector<SpokenLine> chat_of_player(Connection& db, PlayerId player, std::int64_t after,
                                       int most);

void erase_chat(Connection& db, PlayerId speaker);
void prune_chat(Connection& db, Pruning& pruning);

}  // namespace sebaris::server::games::sql
