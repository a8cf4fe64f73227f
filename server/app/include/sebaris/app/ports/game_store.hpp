// Where games are kept: each one's log of events, and what is needed to find it.
#pragma once

#include "sebaris/app/ports/lobby_store.hpp"
#include "sebaris/app/ports/point_store.hpp"
#include "sebaris/domain/match.hpp"

namespace sebaris::app {

struct SeatRating {
    /// As it was when the game began.
    int rating = 0;
    bool provisional = true;
    /// What the game changed, once it has ended and if it counted.
    std::optional<int> change;

    friend bool operator==(const SeatRating&, const SeatRating&) = default;
};

struct SeatCard {
    /// Today's name. An empty seat, the computer and a deleted account have none.
    std::optional<std::string> name;
    /// Only accounts have one, and only once the game has begun.
    std::optional<SeatRating> rating;

    friend bool operator==(const SeatCard&, const SeatCard&) = default;
};

/// What is shown with a game but is not in its log.
struct GameCard {
    domain::BySeat<SeatCard> seats;
    std::optional<std::string> invited_name;
    std::optional<Verdict> award;

    friend bool operator==(const GameCard&, const GameCard&) = default;
};

struct GameLog {
    domain::Events events;
    GameCard card;
};

/// A game that counts for both players' ratings, by `domain::after_game`.
struct RatedResult {
    std::optional<Seat> winner;
    domain::WallTime at;
};

/// Events to add to a game, and the game as they leave it.
struct GameWrite {
    domain::GameId game;
    /// The log's length before these events: 0 for a new game.
    domain::Seq expected = 0;
    domain::Events events;

    /// None for a new game.
    std::optional<domain::Status> status_before;
    domain::Status status = domain::Status::waiting;
    Rule rule = Rule::freestyle;
    domain::BySeat<std::optional<domain::PlayerId>> players;
    std::optional<domain::PlayerId> invited;
    std::optional<domain::Instant> deadline;

    /// These come with the game's end, and commit with it. The win needs no replay, and is judged
    /// like a claim that passed one.
    std::optional<RatedResult> rated;
    std::optional<ClaimedWin> win;
};

struct Appended {
    /// False if the log was not at `expected`, and then nothing was written.
    bool stored = false;
    /// The card afterwards, if the game's status changed.
    std::optional<GameCard> card;
};

struct NewGame {
    GameWrite write;
    std::optional<CommandKey> key;
    /// The seeks that this game answers. If there are any, both players' other seeks go with them.
    std::vector<domain::SeekId> seeks;
};

struct UnfinishedGames {
    /// Those in which the player has a seat, oldest first.
    std::vector<domain::GameId> seated;
    /// The challenges that wait for the player.
    std::vector<domain::GameId> invited;
};

struct GameList {
    std::vector<domain::GameId> games;
    /// The `before` of the next page, if more follow.
    std::optional<std::int64_t> next;
};

class GameStore {
public:
    virtual ~GameStore() = default;

    /// Gives the id of the game that stands for the request: the first answer to a known `key`,
    /// else this one. Gives none, and writes nothing, if one of the `seeks` is gone.
    virtual Task<std::optional<domain::GameId>> create_game(NewGame game) = 0;

    /// All or nothing, together with `rematch`, which is a new game.
    virtual Task<Appended> append(GameWrite write, std::optional<GameWrite> rematch) = 0;

    /// The events after `seq`, and the card, from one snapshot. None if there is no such game.
    virtual Task<std::optional<GameLog>> load_game(domain::GameId game, domain::Seq after) = 0;

    /// The games whose deadline has come, the longest overdue first.
    virtual Task<std::vector<domain::GameId>> due_games(domain::Instant now, int limit) = 0;
    /// Changes the deadline of a game whose log is still at `seq`, or of any length.
    virtual Task<> set_deadline(domain::GameId game, std::optional<domain::Seq> seq,
                                std::optional<domain::Instant> deadline) = 0;

    virtual Task<UnfinishedGames> unfinished_games(domain::PlayerId player) = 0;
    /// The player's games that began, the latest to begin first.
    virtual Task<GameList> games_of(domain::PlayerId player, std::optional<std::int64_t> before,
                                    int limit) = 0;
    /// Games in play between two people, the latest to begin first.
    virtual Task<std::vector<domain::GameId>> live_games(int limit) = 0;
};

}  // namespace sebaris::app
