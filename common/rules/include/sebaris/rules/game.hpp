// A game from its first stone to its result: whose turn it is, and what is legal.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "sebaris/rules/board.hpp"
#include "sebaris/rules/decisions.hpp"
#include "sebaris/rules/due.hpp"
#include "sebaris/rules/names.hpp"
#include "sebaris/rules/result.hpp"

namespace sebaris {

/// Which game is being played.
struct Variant {
    Rule rule = Rule::freestyle;
    Opening opening = Opening::free;
    BoardSize size;

    friend bool operator==(const Variant&, const Variant&) = default;
};

/// Why a move or a decision cannot be made.
enum class Illegal : std::uint8_t {
    game_over,
    off_board,
    occupied,
    forbidden_point,
    pass_not_allowed,
    must_choose,         ///< The opening waits for a decision, not a stone.
    choice_not_allowed,  ///< No decision is due, or not this one.
    outside_square,
    wrong_count,       ///< Of a declaration, or of the points of a proposal.
    symmetric_points,  ///< Two proposed points are alike, or the same.
    not_proposed,
};
Names names_of(Illegal);

/// How the board itself can end a game.
enum class Finish : std::uint8_t { five, full_board, passes };
Names names_of(Finish);

struct Outcome {
    Finish finish;
    std::optional<Color> winner;
    /// Every stone of the winning line, or lines, by column and then row.
    std::vector<Point> line;

    friend bool operator==(const Outcome&, const Outcome&) = default;
};

struct IllegalMove {
    std::size_t ply;  ///< From 0.
    Move move;
    Illegal reason;

    friend bool operator==(const IllegalMove&, const IllegalMove&) = default;
};

/// An action that was taken, and what was due then: who took it, and in which phase.
struct Answer {
    Due due;
    GameAction action;

    friend bool operator==(const Answer&, const Answer&) = default;
};

/// Always holds a legal game: a refused action changes nothing.
class Game {
public:
    explicit Game(Variant variant = {});

    /// Plays `moves` from the empty board. Each choice is made, in order, when it falls due.
    static Result<Game, IllegalMove> replay(Variant variant, std::span<const Move> moves,
                                            std::span<const Choice> choices = {});
    /// The game that has just these moves and decisions. One left over is `choice_not_allowed`.
    static Result<Game, IllegalMove> restore(Variant variant, std::span<const Move> moves,
                                             const Decisions& decisions);

    const Variant& variant() const { return variant_; }
    const Board& board() const { return board_; }
    const std::vector<Move>& moves() const { return moves_; }
    const Decisions& decisions() const { return decisions_; }
    const std::vector<Choice>& choices() const { return decisions_.choices; }
    const std::optional<Outcome>& outcome() const { return outcome_; }

    /// Stones and passes so far.
    std::size_t ply() const { return moves_.size(); }
    /// Who must act and what they must do, or would have to if the game had not ended.
    const Due& due() const { return due_; }
    Phase phase() const { return due_.phase; }

    /// The colour of the next stone. In an opening it is not always the placer's own.
    Color next_stone() const { return ply() % 2 == 0 ? Color::black : Color::white; }
    Seat seat_to_act() const { return due_.seat; }
    /// Who made, or is to make, the move numbered `ply` from 0.
    Seat seat_of_ply(std::size_t ply) const;
    /// All that has been done, oldest first.
    std::vector<Answer> history() const;
    /// The decision numbered `step` from 0, if it has been made.
    std::optional<Answer> decision(std::size_t step) const;
    /// Whether any of the game's moves and decisions is this seat's.
    bool has_acted(Seat seat) const;

    /// The first seat counts as Black until a choice says otherwise.
    Color color_of(Seat seat) const;
    Seat seat_of(Color color) const;

    /// The moves that belong to the opening, as far as it has been chosen. In Swap2, 3 or 5.
    std::size_t opening_plies() const;

    /// The points that the next stone may not take although they are free.
    std::vector<Point> forbidden_points() const;

    std::optional<Illegal> objection_to(Move move) const;
    std::optional<Illegal> objection_to(Choice choice) const;
    std::optional<Illegal> objection_to(Declaration declaration) const;
    std::optional<Illegal> objection_to(const Proposal& proposal) const;

    Result<Done, Illegal> play(Move move);
    Result<Done, Illegal> choose(Choice choice);
    Result<Done, Illegal> declare(Declaration declaration);
    Result<Done, Illegal> propose(const Proposal& proposal);
    /// Whichever of those four it is.
    Result<Done, Illegal> act(const GameAction& action);

    /// Takes back the last move or decision, which resumes an ended game. False if there is none.
    bool undo();

    friend bool operator==(const Game&, const Game&) = default;

private:
    /// `restore`, but decisions may be left over.
    static Result<Game, IllegalMove> play_through(Variant variant, std::span<const Move> moves,
                                                  const Decisions& decisions);
    /// The one of `decisions` that is due now, if any is.
    std::optional<GameAction> due_among(const Decisions& decisions) const;
    std::optional<Outcome> outcome_of_last_move() const;

    Variant variant_;
    Board board_;
    std::vector<Move> moves_;
    Decisions decisions_;
    std::optional<Outcome> outcome_;
    Due due_;
    /// What the opening has asked for and been given, oldest first.
    std::vector<Answer> answered_;
};

}  // namespace sebaris
