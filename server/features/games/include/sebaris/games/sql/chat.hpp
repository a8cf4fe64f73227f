// What has been said at games, in SQL.
#pragma once

#include <set>

#include "sebaris/accounts/command_keys.hpp"
#include "sebaris/accounts/sql/ties.hpp"
#include "sebaris/core/sql/pruning.hpp"
#include "sebaris/games/chat_line.hpp"

namespace sebaris::server::games::sql {

constexpr Millis chat_life = std::chrono::days(30);
/// For a game's players, and as many again for its spectators, who so cannot push out the players'.
constexpr int chat_lines_kept = 200;

/// Gives the line's number. None if the key has been used, or the speaker or the game is gone.
/// Refuses one who is muted, and talk across a class's wall or while its chat is off.
Result<std::optional<std::int64_t>, Refusal> add_chat(
    Connection& db, const GameId& game, const accounts::Viewer& speaker, const ChatLine& line,
    const std::optional<accounts::CommandKey>& key);

struct ChatReader {
    accounts::Viewer viewer;
    bool is_seated = false;
};

/// The game's last lines that `reader` may see, oldest first. Refuses while a class's chat is off.
Result<std::vector<ChatLine>, Refusal> chat_of_game(Connection& db, const GameId& game,
                                                    const ChatReader& reader, int most);

/// Those whom no class's wall keeps from the game's line of that number.
std::set<accounts::Viewer> those_who_hear(Connection& db, const GameId& game, std::int64_t number,
                                          const std::set<accounts::Viewer>& viewers);

struct KeptLine {
    PlayerId speaker{};
    ChatLine line;
};

/// All that is kept of the game's chat, on both channels and whoever may read it, oldest first.
std::vector<KeptLine> whole_chat(Connection& db, const GameId& game);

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
