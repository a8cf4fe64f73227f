// Finds proven puzzles in finished games.
#pragma once

#include <array>
#include <vector>

#include "sebaris/learn/puzzles.hpp"

namespace sebaris::learn {

/// How many puzzles are wanted of each task and grade.
using Quotas = std::array<std::array<int, highest_grade>, 2>;

class Miner {
public:
    explicit Miner(const Quotas& wanted) : wanted_(wanted) {}

    bool is_done() const { return wanted_ == Quotas{}; }
    /// At most one puzzle from a game, so that no two look alike.
    void mine(Game game);
    const std::vector<Puzzle>& found() const { return found_; }

private:
    int& wanted(Task task, int grade) { return wanted_[static_cast<int>(task)][grade - 1]; }
    void keep(const Puzzle& puzzle);
    bool take_win(const std::vector<Position>& last_first);
    void take_defence(const std::vector<Position>& positions);

    Quotas wanted_;
    std::vector<Puzzle> found_;
};

}  // namespace sebaris::learn
