// Puzzles at the board, and how many of them have been solved.
#pragma once

#include "client.hpp"

namespace sebaris::cli {

struct PuzzleChoice {
    /// The player's missed wins, in place of the puzzles that ship.
    bool is_own = false;
    std::optional<int> grade;
    /// From 1. Without it, the first that is unsolved.
    std::optional<std::size_t> number;
};

Attempt<> solve_puzzles(Client& client, const PuzzleChoice& choice);
Attempt<> run_puzzle_menu(Client& client);
Lines describe_puzzle_progress(const Home& home);

}  // namespace sebaris::cli
