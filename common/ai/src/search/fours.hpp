// Wins by continuous fours, in which the defender never has a choice.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "position/position.hpp"

namespace sebaris::ai {

/// How hard to look for a win: the most fours in it, and the most positions to visit.
struct FourLimits {
    int fours = 0;
    int nodes = 0;
    /// Tries only fours that build something, each in line with the one before.
    bool is_hasty = false;
};

constexpr FourLimits hasty_fours{.fours = 14, .nodes = 60, .is_hasty = true};
constexpr FourLimits thorough_fours{.fours = 40, .nodes = 5000};

/// Looks for a win by fours. A win that it finds is certain, under every rule.
class FourSolver {
public:
    explicit FourSolver(Position& position) : position_(&position) {}

    /// Whether `attacker`, given the move, wins. It must have no five to make already.
    bool wins(Color attacker, FourLimits limits);

    /// After a win: each four and its block, up to a last four that cannot be blocked.
    std::span<const Cell> line() const { return {line_.data(), length_}; }
    /// After a win: the plies up to and including the five.
    int plies_to_five() const { return static_cast<int>(length_) + 2; }

    /// After a win: every move with which the defender, moving first, might upset it. With fouls, a
    /// far stone can also change what is forbidden, which this does not see.
    CellSet possible_defences();

    std::uint64_t nodes() const { return nodes_; }

private:
    static constexpr std::size_t longest_line = std::size_t{2} * thorough_fours.fours;
    static constexpr std::size_t most_candidates = 256;

    bool attack(std::size_t ply, Cell must_block, Key key);
    bool is_worth_trying(Threat threat) const;
    bool try_four(Cell cell, Shapes shapes, std::size_t ply, Key key);
    bool finish(Cell cell, std::size_t ply);
    void add_candidates_made_by(Cell cell, Shapes shapes);
    bool was_tried(Key key);

    Position* position_;
    Color attacker_ = Color::black;
    FourLimits limits_;
    std::uint64_t nodes_ = 0;
    std::uint64_t last_node_ = 0;

    /// Every cell that is, or along this line has been, a four for the attacker.
    std::array<Cell, most_candidates> candidates_{};
    std::size_t candidate_count_ = 0;
    std::array<Cell, longest_line> line_{};
    std::size_t length_ = 0;
    std::vector<Key> tried_;
};

/// The mover's moves that leave the other side no open four to make, and its own fours.
CellSet answers_to_three(Position& position);

}  // namespace sebaris::ai
