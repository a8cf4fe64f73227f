// What searches find out about one position of a game that is under review.
#pragma once

#include "sebaris/learn/review.hpp"

#include "effort.hpp"

namespace sebaris::learn {

/// A smaller chance is as good as lost: the solver refutes most defences that leave no more.
constexpr int hopeless_chance = 5;
/// A defence that leaves a smaller chance is offered only if it survives a trial by the solver.
constexpr int doubtful_chance = 10;

struct Finding {
    Standing standing;
    /// The expected play. With a winner it ends in the five.
    Line line;
};

/// Turns Black's chance into `color`'s, and back.
inline int seen_by(Color color, int chance) {
    return color == Color::black ? chance : certain - chance;
}

inline int chance_of(Color color, const Finding& finding) {
    return seen_by(color, finding.standing.black_chance);
}

/// A glance, and a proof if the glance foresees a five.
Finding examine(const Position& position, const ShouldStop& should_stop);

/// What the game itself shows: `mover` could play as it did, and reach `later`.
Finding by_playing(Color mover, Move played, const Finding& later);

/// The search for a better move than the one played, which the review can vouch for.
struct DefenceSearch {
    const Position& position;
    Move played;
    /// What is known after `played`.
    const Finding& later;
    /// The move left a three or a four, so a block is worth naming however little it leaves.
    bool must_block = false;
    /// How many more of the solver's long trials the review can afford.
    int& trials_left;
    ShouldStop should_stop;
};

/// Such a move, or a proof that there is none. With neither, the finding has no best move, so that
/// the blame falls on an earlier one.
Finding seek_defence(const DefenceSearch& search);

}  // namespace sebaris::learn
