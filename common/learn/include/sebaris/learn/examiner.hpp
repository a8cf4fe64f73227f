// Analysis a move at a time, so that several cores can share a position without sharing memory.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "sebaris/learn/analysis.hpp"

namespace sebaris::learn {

/// What a player wants of the moves.
enum class Goal : std::uint8_t {
    best,
    balanced,  ///< Leaves neither colour ahead, as in Swap2.
    fifths,    ///< The best of Renju's fifth stones, of which no two are symmetric.
    defences,
};
Names names_of(Goal);

/// The points to try, the nearest to a stone first. There are none when the game is over, and no
/// fifth stones unless Black is to move in Renju with four stones on the board.
std::vector<Point> points_to_try(const Position& position, Goal goal);

/// How a move fares as a defence.
enum class Outlook : std::uint8_t {
    unknown,
    holds,  ///< A long search found no win against it, and a fair chance. This is not a proof.
    loses,  ///< Proven.
};
Names names_of(Outlook);

struct Trial {
    Suggestion suggestion;
    /// For the mover, and finer than the chance.
    int score = 0;
    Outlook outlook = Outlook::unknown;
    /// No longer search can change it.
    bool is_settled = false;
    /// Who this trial has proven to win the examiner's position.
    std::optional<Color> winner;
    /// In plies, with the move itself.
    int depth = 0;
    /// Positions that the search visited. A proof's are not counted.
    std::uint64_t nodes = 0;
};

/// Of two trials, the one with more merit suits the goal better.
int merit_of(const Trial& trial, Goal goal);

/// Searches the moves of one position, and keeps what it learns from one search to the next.
class Examiner {
public:
    explicit Examiner(Position position);

    /// `point` is one that the mover may play.
    Trial try_point(Point point, std::uint64_t nodes);

    /// Of the move that a search of all moves prefers. None if no point may be played.
    std::optional<Trial> try_best(std::uint64_t nodes);

private:
    Position position_;
    ai::Engine engine_;
};

}  // namespace sebaris::learn
