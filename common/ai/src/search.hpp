// Selective alpha-beta search below the root.
#pragma once

#include <cstdint>
#include <optional>

#include "sebaris/ai/computer.hpp"

#include "evaluator.hpp"
#include "options.hpp"
#include "table.hpp"
#include "tuning.hpp"

namespace sebaris::ai {

/// One thread's search. It may miss a win, and in rare cases see one that is not there: only the
/// prover's word is final.
class Search {
public:
    Search(Position& position, Table& table, const Brain& brain);

    /// Lets the search run until `nodes()` reaches `last_node`, or `should_stop` says so.
    void allow(std::uint64_t last_node, ShouldStop should_stop);
    bool is_stopped() const { return is_stopped_; }
    std::uint64_t nodes() const { return nodes_ + fours_.nodes(); }
    /// Charges the budget for a position that another user of this search has visited.
    void count_outside_node() { ++nodes_; }

    /// The score for the mover after it plays `cell`. Meaningless once stopped.
    Score score_of(Cell cell, Score alpha, Score beta, Depth depth, bool expects_cut = false);
    /// What the move numbered `tried` from 0 loses in depth, at first.
    Depth reduction(Depth depth, int tried, int doubt) const;

    /// While a search lives, its position must move through these.
    void play(Cell cell) { position_->play(cell); }
    void undo();

    Position& position() { return *position_; }
    Table& table() { return *table_; }
    FourSolver& fours() { return fours_; }
    const Tuning& tuning() const { return brain_.tuning; }
    Score estimate() { return evaluator_.evaluate(); }
    void rank(const Options& options, Score estimate, MoveQueue& queue) const;

private:
    struct Node {
        Score alpha = 0;
        Score beta = 0;
        Depth depth = 0;
        bool expects_cut = false;
        /// Searching all moves but this one shows whether it is the only good one.
        Cell excluded = no_cell;

        bool is_main_line = beta - alpha > 1;
        Danger danger = Danger::none;
        Score estimate = 0;
        Score best = -infinite_score;
        Cell best_move = no_cell;
        int tried = 0;
    };

    Score visit(Node node);
    std::optional<Score> forced_score(const Node& node);
    Score leaf_score(const Node& node);
    std::optional<Score> win_by_fours();
    std::optional<Finding> recall() const;
    void remember(const Node& node);
    bool is_hopeless_or_safe(const Node& node) const;

    void expand(Node& node, const std::optional<Finding>& finding);
    Depth singular_extension(const Node& node, const Finding& finding);
    bool has_tried_enough(const Node& node, int doubt) const;
    bool only_delays(const Node& node, Cell cell) const;
    Depth cost_of(const Node& node, Cell cell) const;
    void try_move(Node& node, MoveQueue::Item move, Depth extension);

    void count_node();

    Position* position_;
    Table* table_;
    Brain brain_;
    const Kernels* kernels_ = &Kernels::fastest();
    Evaluator evaluator_;
    FourSolver fours_;

    std::uint64_t nodes_ = 0;
    std::uint64_t last_node_ = 0;
    ShouldStop should_stop_;
    bool is_stopped_ = false;
};

}  // namespace sebaris::ai
