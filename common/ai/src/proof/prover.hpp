// Turns a win that the search believes in into a proof, by answering every defence.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <unordered_map>
#include <vector>

#include "search/root.hpp"

namespace sebaris::ai {

/// The search only suggests the attacker's moves, so nothing that it prunes can spoil a proof.
class Prover {
public:
    /// Works on the search's position, until its nodes reach `last_node` or `should_stop` says so.
    Prover(Search& search, std::uint64_t last_node, ShouldStop should_stop);

    /// Whether the mover wins, with `cell` or with a move that has been proven before.
    bool wins_with(Cell cell);
    /// Whether the mover loses, whatever it does.
    bool loses();

    /// From a position that has been proven, one way to the five.
    std::vector<Cell> line_of_win();
    std::vector<Cell> line_after_loss(Cell defence);

    bool is_stopped() const { return is_stopped_; }

private:
    /// A proven position that differs by idle stones. Its proof is likely to work again.
    using Twin = std::optional<Key>;

    bool persist(const std::function<bool()>& attempt);
    bool attack(Twin twin);
    bool attack_by_search();
    bool attack_with(Cell cell, Twin twin);
    bool defend(Twin twin);
    bool refute(Cell defence, Twin twin);
    bool refute_each(const CandidateMoves& defences);
    CandidateMoves all_defences();

    Cell next_attack();
    Cell next_defence();
    void count_node();

    Search* search_;
    Position* position_;
    std::uint64_t last_node_;
    ShouldStop should_stop_;
    std::uint64_t visits_ = 0;
    bool is_stopped_ = false;
    std::uint64_t suggestion_nodes_ = 0;
    /// Whether a search has run out of those nodes.
    bool was_hurried_ = false;

    /// The winning move of each position that took more than fours to prove. Never iterated.
    std::unordered_map<Key, Cell> wins_;
};

}  // namespace sebaris::ai
