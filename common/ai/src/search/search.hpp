// Selective alpha-beta search below the root.
#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <cstdint>
#include <memory>
#include <optional>

#include "sebaris/ai/computer.hpp"

#include "network/evaluator.hpp"
#include "search/claims.hpp"
#include "search/move_queue.hpp"
#include "search/transposition_table.hpp"
#include "search/tuning.hpp"

namespace sebaris::ai {

/// One thread's search. It may miss a win, and in rare cases see one that is not there: only the
/// prover's word is final.
class Search {
public:
    /// A player does better to bring the `history` that its earlier moves have filled.
    Search(Position& position, TranspositionTable& table, const Parameters& parameters,
           std::shared_ptr<History> history = std::make_shared<History>());

    /// Lets the search run until `nodes()` reaches `last_node`, or `should_stop` says so.
    void allow(std::uint64_t last_node, ShouldStop should_stop);
    /// Also stops it once `flag` is set, but only until this is called again. Null watches nothing.
    void watch(const std::atomic<bool>* flag);
    bool is_stopped() const { return is_stopped_; }
    std::uint64_t nodes() const { return nodes_ + fours_.nodes(); }
    /// Charges the budget for a position that another user of this search has visited.
    void count_outside_node() { ++nodes_; }

    /// The score for the mover after it plays `cell`. Meaningless once stopped. `estimate` is the
    /// position's before the move.
    Score score_of(Cell cell, Score alpha, Score beta, Depth depth, bool expects_cut = false,
                   std::optional<Score> estimate = std::nullopt);
    /// The depth by which a move's first search is cut, when `tried` moves came before it.
    Depth reduction(Depth depth, int tried, int doubt) const;

    /// With claims, the search shares out each node's moves with other threads.
    std::optional<Claims>& claims() { return claims_; }

    /// While a search lives, its position must be changed only through these two.
    void play(Cell cell) { position_->play(cell); }
    void undo();

    Position& position() { return *position_; }
    TranspositionTable& table() { return *table_; }
    FourSolver& fours() { return fours_; }
    const Parameters& parameters() const { return parameters_; }
    const Tuning& tuning() const { return parameters_.tuning; }
    Score estimate() {
        return std::clamp(evaluator_->evaluate(), -tuning().estimate_cap, tuning().estimate_cap);
    }
    void rank(const CandidateMoves& candidates, Score estimate, MoveQueue& queue);

private:
    static constexpr int first_moves_noted = 8;

    struct Node {
        Score alpha = 0;
        Score beta = 0;
        Depth depth = 0;
        bool expects_cut = false;
        /// Searching all moves but this one shows whether it is the only good one.
        Cell excluded = no_cell;
        /// For the other side, before its last move.
        std::optional<Score> earlier_estimate;

        bool is_main_line = beta - alpha > 1;
        Danger danger = Danger::none;
        Score estimate = 0;
        Score best = -infinite_score;
        Cell best_move = no_cell;
        int tried = 0;
        std::array<std::uint16_t, first_moves_noted> first_moves{};
        /// The policy's, as `MoveQueue` gives it.
        int uncertainty = 0;
    };

    /// A move that a node is to search.
    struct Attempt {
        Cell cell;
        int doubt;
        /// How many of the node's moves rank before it.
        int place;
        Depth extension;
    };

    Score visit(Node node);
    std::optional<Score> forced_score(const Node& node);
    bool is_leaf(const Node& node) const;
    Score leaf_score(const Node& node);
    std::optional<Score> win_by_fours();
    std::optional<TableEntry> recall() const;
    void remember(const Node& node);

    void expand(Node& node, const std::optional<TableEntry>& entry);
    void try_others(Node& node, const CandidateMoves& candidates, Cell remembered);
    Depth singular_extension(const Node& node, const TableEntry& entry);
    bool is_shared(const Node& node) const;
    bool should_put_off(const Node& node, const Attempt& move) const;
    void try_move(Node& node, const Attempt& move);
    Score search_claimed(const Node& node, const Attempt& move);
    Score search_move(const Node& node, const Attempt& move);

    // In selection.cpp.
    bool is_hopeless_or_safe(const Node& node) const;
    bool has_tried_enough(const Node& node, const Attempt& move) const;
    bool only_delays(const Node& node, Cell cell) const;
    Depth cost_of(const Node& node, Cell cell) const;
    Depth reduction(const Node& node, const Attempt& move) const;

    // In lessons.cpp.
    void learn_from_cut(const Node& node);
    void learn_from_estimate(const Node& node);

    void count_node();

    Position* position_;
    TranspositionTable* table_;
    Parameters parameters_;
    std::unique_ptr<Evaluator> evaluator_;
    FourSolver fours_;
    std::shared_ptr<History> history_;
    std::optional<Claims> claims_;

    std::uint64_t nodes_ = 0;
    std::uint64_t last_node_ = 0;
    ShouldStop should_stop_;
    const std::atomic<bool>* watched_ = nullptr;
    bool is_spent_ = false;
    bool is_stopped_ = false;
};

}  // namespace sebaris::ai
