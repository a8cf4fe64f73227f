// What happens to games, for other features and other servers to react to.
#pragma once

#include "sebaris/core/notice.hpp"
#include "sebaris/domain/points.hpp"
#include "sebaris/games/chat_line.hpp"
#include "sebaris/games/game_write.hpp"

namespace sebaris::server::games {

// For hooks

/// Both seats are taken.
struct GameBegun {
    const GameWrite& write;
};

/// Fired once for each game, in the transaction that stores its end.
struct GameEnded {
    const GameId& game;
    const Ending& ending;
};

/// A game's card is being read, and a hook fills in what became of its award.
struct AwardWanted {
    domain::ResultId id;
    std::optional<domain::Verdict> verdict;
};

}  // namespace sebaris::server::games

namespace sebaris::server::notice {

// About a game

struct GameAdvanced {
    static constexpr std::string_view kind = "advanced";

    domain::Seq seq = 0;

    std::string details() const { return std::to_string(seq); }
    static GameAdvanced from(Words words) { return {words.number()}; }
};

/// If the notice is lost, only those who ask for the chat log get the line.
struct Chat {
    static constexpr std::string_view kind = "chat-line";

    games::ChatLine line;
    std::vector<PlayerId> hidden_from;

    std::string details() const;
    static Chat from(Words words);
};

// About a player

struct GameStarted {
    static constexpr std::string_view kind = "started";

    GameId game;
    domain::Seq seq = 0;

    std::string details() const { return game + ' ' + std::to_string(seq); }
    static GameStarted from(Words words) { return {words.next(), words.number()}; }
};

struct ChallengeChanged {
    static constexpr std::string_view kind = "challenge";

    GameId game;

    std::string details() const { return game; }
    static ChallengeChanged from(Words words) { return {words.next()}; }
};

}  // namespace sebaris::server::notice
