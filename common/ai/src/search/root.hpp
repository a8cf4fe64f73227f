// Choosing a move: iterative deepening over the moves at the root.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "sebaris/ai/engine.hpp"

#include "search/search.hpp"

namespace sebaris::ai {

constexpr int most_plies_deep = 60;

struct RootMove {
    Cell cell = no_cell;
    int doubt = 0;
    Score noise = 0;
    /// The last score, which for all but the best move is only an upper bound.
    Score score = 0;
    std::uint64_t nodes = 0;
};

struct Team;

struct RootRequest {
    /// Moves that are not to be chosen.
    CellSet excluded;
    /// The seed adds up to this much to each move's score, so that it chooses among near equals.
    Score noise = 0;
    std::uint64_t seed = 0;
    /// Whether to search on for a true score when only one move does not lose.
    bool wants_score = false;
    /// If set, deepening ends once the move has had the time that it deserves.
    HasSpent has_spent;
    /// Threads that search together each have a `Search` and a number of their own. They share one
    /// transposition table and a new `Team`, and agree on all above but `has_spent`.
    Team* team = nullptr;
    int thread = 0;
};

struct RootResult {
    /// `no_cell` when no point may be played.
    Cell move = no_cell;
    Score score = 0;
    int plies_deep = 0;
};

/// A five, or else the win by fours that takes fewest. Either is certain.
std::optional<RootResult> immediate_win(Search& search);

/// Searches ever deeper, until it is stopped or the game is decided.
RootResult deepen(Search& search, const RootRequest& request);

/// The immediate win if there is one, and otherwise what deepening finds.
RootResult choose_move(Search& search, const RootRequest& request = {});

/// `first`, and the play that the table expects after it.
std::vector<Cell> expected_line(Search& search, Cell first);

}  // namespace sebaris::ai
