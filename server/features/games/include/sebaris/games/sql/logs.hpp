// Games' logs in SQL: adding events, and reading them with the card.
#pragma once

#include "sebaris/accounts/sql/command_keys.hpp"
#include "sebaris/core/refusal.hpp"
#include "sebaris/games/card.hpp"
#include "sebaris/games/game_write.hpp"

namespace sebaris::server::games::sql {

struct GameLog {
    domain::Events events;
    GameCard card;
};

struct Appended {
    /// False if the log was not at `expected`, and then nothing was written.
    bool stored = false;
    /// The card afterwards, if the game's status changed.
    std::optional<GameCard> card;
    /// The precondition's, and then nothing was written either.
    std::optional<Refusal> refusal;
};

/// Checks what a write relies on, and takes what a new game is made from, such as two seeks. It
/// runs in the write's transaction, with the game's players held. If it refuses, it has changed
/// nothing.
using Precondition = std::function<std::optional<Refusal>(Connection&)>;

struct NewGame {
    GameWrite write;
    std::optional<accounts::sql::CommandKey> key;
    Precondition precondition;
    /// To keep with the seats until the game's status changes. An empty one is not kept.
    domain::BySeat<std::string> addresses;
};

/// Gives the id of the game that stands for the request: the first answer to a known `key`, else
/// this one.
Result<GameId, Refusal> create_game(Connection& db, const NewGame& game);

/// All or nothing, together with `rematch`, which is a new game.
Appended append(Connection& db, const GameWrite& write, const std::optional<GameWrite>& rematch,
                const Precondition& precondition);

/// The events after `after`, and the card. None if there is no such game.
std::optional<GameLog> load_game(Connection& db, const GameId& id, domain::Seq after);

/// Changes the deadline of a game whose log is still at `seq`, or of any length.
void set_deadline(Connection& db, const GameId& game, std::optional<domain::Seq> seq,
                  std::optional<Instant> deadline);

// For the hooks that settle a game, to put on its card.
void note_rating(Connection& db, const GameId& game, Seat seat, int rating, bool provisional);
void note_rating_change(Connection& db, const GameId& game, Seat seat, int change, int after);
void note_award(Connection& db, const GameId& game, const domain::ResultId& award);

}  // namespace sebaris::server::games::sql
