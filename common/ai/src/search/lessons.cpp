// What the search writes in its history of moves.
#include <algorithm>

#include "search/search.hpp"

namespace sebaris::ai {
namespace {

/// The estimate favours the side to move, so an ordinary move seems to lose this much.
constexpr Score worth_of_turn = 45;

}  // namespace

/// The move that settled a node gains, and those that were tried before it lose.
void Search::learn_from_cut(const Node& node) {
    if (node.tried == 1 && node.depth <= tuning().lesson_depth) return;

    const int amount =
        std::min(tuning().history_rate * (node.depth + one_ply) / one_ply, History::limit / 2);
    const int gain = node.tried == 1 ? amount : amount * tuning().surprise_percent / 100;
    const int loss = amount * tuning().failure_percent / 100;

    history_->reward(*position_, node.best_move, std::min(gain, History::limit));
    for (int index = 0; index < std::min(node.tried - 1, first_moves_noted); ++index) {
        history_->reward(*position_, node.first_moves[index], -std::min(loss, History::limit));
    }
}

/// The move that led to a node gains or loses by what it did to the estimate. So a move teaches
/// something even where the node is given up unsearched.
void Search::learn_from_estimate(const Node& node) {
    if (!node.earlier_estimate || tuning().estimate_rate == 0) return;

    const Score gain = worth_of_turn - node.estimate - *node.earlier_estimate;
    history_->reward_last_move(*position_, std::clamp(gain, -score_unit, score_unit) *
                                               tuning().estimate_rate / score_unit);
}

}  // namespace sebaris::ai
