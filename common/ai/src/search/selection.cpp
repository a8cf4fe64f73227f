// Which nodes and moves the search leaves out, and how deeply it searches the rest.
#include <algorithm>

#include "search/logarithm.hpp"
#include "search/search.hpp"

namespace sebaris::ai {
namespace {

constexpr Score greatest_shortfall = 2 * score_unit;
/// By how much the best move so far falls short of the window.
constexpr Score usual_miss = 80;
constexpr Score greatest_miss = 300;

/// The cells, up to three, from which `color` could start an attack that keeps the move.
int attacks_of(const Position& position, Color color) {
    return std::min(position.count(color, Threat::double_three) +
                        position.count(color, Threat::four_plus) +
                        position.count(color, Threat::four_three),
                    3);
}

}  // namespace

/// Futility: the depth that is left is unlikely to bring the estimate back into the window.
bool Search::is_hopeless_or_safe(const Node& node) const {
    if (node.is_main_line || is_decided(node.beta)) return false;

    const Color them = position_->opponent();
    const bool is_threatened =
        position_->count(them, Threat::open_four) + position_->count(them, Threat::four_three) > 0;
    const int for_attacks = tuning().attack_margin * (attacks_of(*position_, them) - 1) *
                            std::min(node.depth, 2 * one_ply) / (2 * one_ply);

    const Score surplus = tuning().surplus_base + (tuning().surplus_margin * node.depth / one_ply) +
                          for_attacks + (is_threatened ? tuning().danger_margin : 0);
    const Score deficit =
        tuning().deficit_base + (tuning().deficit_margin * (node.depth + (one_ply / 2)) / one_ply);
    return node.estimate - surplus >= node.beta || node.estimate + deficit <= node.alpha;
}

/// Late and doubtful moves are left out, sooner where the estimate is below the window, but never
/// while every move so far loses.
bool Search::has_tried_enough(const Node& node, const Attempt& move) const {
    if (is_loss(node.best)) return false;

    const int most_moves =
        (tuning().move_base + (tuning().move_growth * node.depth / one_ply)) / 16;
    const Score shortfall =
        std::clamp(node.alpha - node.estimate, -greatest_shortfall, greatest_shortfall);
    const int most_doubt = tuning().doubt_base + (tuning().doubt_growth * node.depth / one_ply) -
                           (tuning().deficit_doubt * shortfall / greatest_shortfall) +
                           (node.danger == Danger::none ? 0 : tuning().defence_doubt);
    return move.place >= most_moves || move.doubt > most_doubt;
}

/// A four that neither builds nor blocks anything just pushes a loss past the horizon.
bool Search::only_delays(const Node& node, Cell cell) const {
    return node.danger != Danger::none && node.tried > 0 &&
           position_->threat(cell, position_->mover()) == Threat::four &&
           position_->threat(cell, position_->opponent()) < Threat::double_two;
}

/// Forcing moves cost less depth than quiet ones, and so does any move where the choice is clear.
Depth Search::cost_of(const Node& node, Cell cell) const {
    const Threat made = position_->threat(cell, position_->mover());
    const Depth for_choice = node.uncertainty * tuning().uncertainty_cost / (2 * promise_unit);
    if (made >= Threat::four) return for_choice + tuning().four_cost;
    if (node.danger != Danger::none) return for_choice + tuning().defence_cost;

    const bool is_lone = made == Threat::three || made < Threat::double_two;
    return for_choice + (made >= Threat::three ? tuning().three_cost : tuning().quiet_cost) +
           (is_lone ? tuning().lone_cost : 0);
}

Depth Search::reduction(Depth depth, int tried, int doubt) const {
    const int lateness = log2_in_sixteenths(tried + 1) * log2_in_sixteenths((depth / one_ply) + 1);
    return (lateness * tuning().late_reduction / 2048) +
           (doubt * tuning().doubt_reduction / (4 * promise_unit));
}

Depth Search::reduction(const Node& node, const Attempt& move) const {
    const Score miss = std::clamp(node.alpha - node.best, 0, greatest_miss);
    const bool is_four = position_->threat(move.cell, position_->mover()) >= Threat::four;
    return reduction(node.depth, move.place, move.doubt) +
           (tuning().miss_reduction * (miss - usual_miss) / score_unit) +
           (is_four ? tuning().four_reduction : 0) +
           (node.is_main_line ? 0 : tuning().side_reduction) +
           (node.expects_cut ? tuning().cut_reduction : 0);
}

}  // namespace sebaris::ai
