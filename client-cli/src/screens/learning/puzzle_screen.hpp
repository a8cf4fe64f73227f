// Which puzzle comes next, and how many of them have been solved.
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
/// The failed puzzles that are due, and then new ones that suit the player's puzzle rating.
Attempt<> solve_rated_puzzles(Client& client);
/// The rated puzzles follow it.
Attempt<> solve_daily_puzzle(Client& client);
Attempt<> run_puzzle_menu(Client& client);

std::string describe_daily_puzzle(const learn::Progress& progress);
Lines describe_puzzle_progress(const learn::Progress& progress);

}  // namespace sebaris::cli
