#include "search/search.hpp"

#include <algorithm>
#include <utility>

#include "network/small/evaluator.hpp"
#include "network/strong/evaluator.hpp"
#include "search/logarithm.hpp"

namespace sebaris::ai {
namespace {

constexpr std::uint64_t nodes_between_polls = 128;
/// Keeps the stack within what a browser gives.
constexpr int deepest_ply = 96;
constexpr Depth shallow_depth = 3 * one_ply / 2;
constexpr Depth greatest_unshared_depth = 5 * one_ply / 2;
constexpr std::size_t most_moves_put_off = 8;
constexpr Score greatest_shortfall = 2 * score_unit;

/// The same score, with the plies to its five counted from `plies` further down the line.
Score shifted(Score score, int plies) {
    if (is_win(score)) return score + plies;
    return is_loss(score) ? score - plies : score;
}

/// Whether a stored result makes a search of the position needless.
bool settles(const TableEntry& entry, Score alpha, Score beta, Depth depth) {
    if (entry.bound != Bound::upper && entry.score >= beta) {
        return entry.depth >= depth || is_win(entry.score);
    }
    if (entry.bound != Bound::lower && entry.score <= alpha) {
        return entry.depth >= depth || is_loss(entry.score);
    }
    return false;
}

std::unique_ptr<Evaluator> evaluator_for(const Position& position, const strong::Weights* weights) {
    if (weights == nullptr) return std::make_unique<small::PatternSums>(position);
    return std::make_unique<strong::Neighbourhoods>(position, *weights);
}

}  // namespace

Search::Search(Position& position, TranspositionTable& table, const Parameters& parameters)
    : position_(&position),
      table_(&table),
      parameters_(parameters),
      evaluator_(evaluator_for(position, parameters.weights)),
      fours_(position) {}

void Search::allow(std::uint64_t last_node, ShouldStop should_stop) {
    last_node_ = last_node;
    should_stop_ = std::move(should_stop);
    is_spent_ = false;
    is_stopped_ = false;
}

void Search::watch(const std::atomic<bool>* flag) {
    watched_ = flag;
    is_stopped_ = is_spent_;
}

void Search::count_node() {
    const bool is_poll_due = ++nodes_ % nodes_between_polls == 0 && should_stop_;
    if (nodes() >= last_node_ || (is_poll_due && should_stop_())) is_spent_ = true;
    is_stopped_ = is_spent_ || (watched_ != nullptr && watched_->load(std::memory_order_relaxed));
}

void Search::undo() {
    evaluator_->before_undo();
    position_->undo();
}

void Search::rank(const CandidateMoves& candidates, Score estimate, MoveQueue& queue) {
    queue.fill(*evaluator_, candidates, estimate);
}

Score Search::score_of(Cell cell, Score alpha, Score beta, Depth depth, bool expects_cut) {
    if (depth > 0) table_->prefetch(position_->key_after(cell));
    count_node();

    play(cell);
    const Score score =
        -visit({.alpha = -beta, .beta = -alpha, .depth = depth, .expects_cut = expects_cut});
    undo();
    return score;
}

Score Search::visit(Node node) {
    if (const auto score = forced_score(node)) return *score;
    if (is_leaf(node)) return leaf_score(node);

    // Nothing here can beat a five that has been found nearer the root.
    if (node.alpha >= win_at(position_->ply() + 5)) return node.alpha;

    const auto entry = recall();
    if (entry && !node.is_main_line && settles(*entry, node.alpha, node.beta, node.depth)) {
        return entry->score;
    }
    if (const auto score = win_by_fours()) return *score;
    node.depth = std::max(node.depth, 1);

    node.estimate = estimate();
    if (is_hopeless_or_safe(node)) return node.estimate;
    if (!entry && node.depth > 3 * one_ply) node.depth -= tuning().unknown_reduction;

    expand(node, entry);
    if (!is_stopped_) remember(node);
    return node.best;
}

/// Positions in which the mover has no real choice. The block of a four costs no depth.
std::optional<Score> Search::forced_score(const Node& node) {
    const Position& position = *position_;
    const Color us = position.mover();
    const int ply = position.ply();
    if (position.count(us, Threat::five) > 0) return win_at(ply + 1);

    if (const Cell block = position.find(position.opponent(), Threat::five); block != no_cell) {
        const bool holds =
            position.count(position.opponent(), Threat::five) == 1 && position.is_legal(block);
        if (!holds) return -win_at(ply + 2);
        return score_of(block, node.alpha, node.beta, node.depth,
                        !node.is_main_line && !node.expects_cut);
    }

    if (position.lines().has_fouls(us)) return std::nullopt;
    if (position.count(us, Threat::open_four) > 0) return win_at(ply + 3);

    // Only a four can answer a double three.
    if (position.count(us, Threat::double_three) > 0 &&
        position.fours(position.opponent()).empty()) {
        return win_at(ply + 5);
    }
    return std::nullopt;
}

/// An open three is answered a little beyond the horizon.
bool Search::is_leaf(const Node& node) const {
    const bool faces_three = position_->count(position_->opponent(), Threat::open_four) > 0;
    return node.depth + (faces_three ? tuning().three_horizon : 0) <= 0 ||
           position_->ply() >= deepest_ply;
}

Score Search::leaf_score(const Node& node) {
    if (position_->is_full()) return 0;

    const Score score = estimate();
    return score >= node.beta ? score : win_by_fours().value_or(score);
}

std::optional<Score> Search::win_by_fours() {
    if (!fours_.wins(position_->mover(), hasty_fours)) return std::nullopt;
    return win_at(position_->ply() + fours_.plies_to_five());
}

std::optional<TableEntry> Search::recall() const {
    auto entry = table_->find(position_->key());
    if (entry) entry->score = shifted(entry->score, -position_->ply());
    return entry;
}

void Search::remember(const Node& node) {
    Bound bound = node.best_move == no_cell ? Bound::upper : Bound::exact;
    if (node.best >= node.beta) bound = Bound::lower;

    table_->store(position_->key(), {.move = node.best_move,
                                     .score = shifted(node.best, position_->ply()),
                                     .depth = node.depth,
                                     .bound = bound,
                                     .uncertainty = node.uncertainty});
}

/// Futility: the depth that is left is unlikely to bring the estimate back into the window.
bool Search::is_hopeless_or_safe(const Node& node) const {
    if (node.is_main_line || is_decided(node.beta)) return false;

    const Color them = position_->opponent();
    const bool is_threatened =
        position_->count(them, Threat::open_four) + position_->count(them, Threat::four_three) > 0;
    const Score surplus = (tuning().surplus_margin * node.depth / one_ply) +
                          (is_threatened ? tuning().danger_margin : 0);
    const Score deficit = tuning().deficit_margin * (node.depth + (one_ply / 2)) / one_ply;
    return node.estimate - surplus >= node.beta || node.estimate + deficit <= node.alpha;
}

void Search::expand(Node& node, const std::optional<TableEntry>& entry) {
    const CandidateMoves candidates = candidate_moves(*position_, fours_);
    node.danger = candidates.danger;

    // The remembered move often settles the node before the others need ranking.
    const Cell remembered = entry ? entry->move : no_cell;
    if (entry && candidates.cells.contains(remembered)) {
        node.uncertainty = entry->uncertainty;
        const Depth extension = singular_extension(node, *entry);
        try_move(node, {.cell = remembered, .doubt = 0, .place = 0, .extension = extension});
    }
    if (node.best < node.beta) try_others(node, candidates, remembered);
    if (node.best >= node.beta && !is_stopped_) learn_from(node);

    // With no lively cell left, neither side can win.
    if (node.tried == 0)
        node.best = node.danger == Danger::none ? 0 : -win_at(position_->ply() + 4);
}

void Search::try_others(Node& node, const CandidateMoves& candidates, Cell remembered) {
    // Near the horizon, ranking all the moves costs more than the slight ones are worth.
    const bool is_shallow = node.depth <= tuning().weighty_depth && !is_loss(node.alpha);
    const auto weighty = is_shallow ? weighty_moves(*position_, candidates) : std::nullopt;

    MoveQueue queue;
    rank(weighty ? *weighty : candidates, node.estimate, queue);
    queue.weigh_history(*history_, *position_, tuning());
    node.uncertainty = std::min(queue.uncertainty(), UINT8_MAX);

    const auto is_unsettled = [&] { return node.best < node.beta && !is_stopped_; };
    std::array<Attempt, most_moves_put_off> put_off;
    std::size_t count = 0;

    while (!queue.empty() && is_unsettled()) {
        const auto [cell, doubt] = queue.pop();
        if (cell == remembered || cell == node.excluded) continue;

        const int place = node.tried + static_cast<int>(count);
        const Attempt move{.cell = cell, .doubt = doubt, .place = place, .extension = 0};
        if (has_tried_enough(node, move)) break;
        if (only_delays(node, cell)) continue;

        if (count < put_off.size() && should_put_off(node, move)) {
            put_off[count++] = move;
        } else {
            try_move(node, move);
        }
    }
    for (std::size_t index = 0; index < count && is_unsettled(); ++index) {
        try_move(node, put_off[index]);
    }

    // A slight move may yet hold, so this is no loss.
    if (weighty && is_loss(node.best)) node.best = std::min(node.alpha, node.estimate);
}

/// The move that settled a node gains in the history, and those that were tried before it lose. A
/// first move that does so near the horizon teaches nothing.
void Search::learn_from(const Node& node) {
    if (node.tried == 1 && node.depth <= shallow_depth) return;

    const int amount =
        std::min(tuning().history_rate * (node.depth + one_ply) / one_ply, History::limit / 2);
    history_->reward(*position_, node.best_move, amount);
    for (int index = 0; index < std::min(node.tried - 1, first_moves_noted); ++index) {
        history_->reward(*position_, node.first_moves[index], -amount);
    }
}

/// A remembered move that is far better than all the others is searched deeper.
Depth Search::singular_extension(const Node& node, const TableEntry& entry) {
    if (node.depth < tuning().singular_depth || entry.depth < node.depth - (3 * one_ply)) return 0;
    if (entry.bound == Bound::upper || is_decided(entry.score)) return 0;

    const Score bar = entry.score - tuning().singular_margin;
    Node others{.alpha = bar - 1,
                .beta = bar,
                .depth = node.depth / 2,
                .expects_cut = node.expects_cut,
                .excluded = entry.move,
                .estimate = node.estimate};
    expand(others, std::nullopt);
    return others.best < bar ? std::min(tuning().singular_extension, cost_of(node, entry.move)) : 0;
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
                           (tuning().deficit_doubt * shortfall / greatest_shortfall);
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
    return for_choice + (made >= Threat::three ? tuning().three_cost : tuning().quiet_cost);
}

Depth Search::reduction(Depth depth, int tried, int doubt) const {
    const int lateness = log2_in_sixteenths(tried + 1) * log2_in_sixteenths((depth / one_ply) + 1);
    return (lateness * tuning().late_reduction / 2048) +
           (doubt * tuning().doubt_reduction / (4 * promise_unit));
}

/// Near the horizon, a move costs less to search twice than to claim.
bool Search::is_shared(const Node& node) const {
    return claims_ && node.depth > greatest_unshared_depth;
}

/// A move that another thread is searching waits until the rest are done. But all threads take on
/// the first move together where it is likely to settle the node, or to narrow its window.
bool Search::should_put_off(const Node& node, const Attempt& move) const {
    if (move.place == 0 && (node.is_main_line || node.expects_cut)) return false;
    return is_shared(node) && claims_->is_taken(position_->key_after(move.cell));
}

Score Search::search_claimed(const Node& node, const Attempt& move) {
    const Key key = position_->key_after(move.cell);
    if (move.place > 0 || !node.is_main_line) {
        if (const auto score = claims_->refutation(key, node.depth, node.alpha)) return *score;
    }

    claims_->take(key);
    const Score score = search_move(node, move);
    if (score <= node.alpha && !is_stopped_) {
        claims_->refute(key, node.depth, score);
    } else {
        claims_->release(key);
    }
    return score;
}

/// Each move after the first gets a reduced null-window search, and a full one only if it beats
/// alpha.
Score Search::search_move(const Node& node, const Attempt& move) {
    const Depth depth = node.depth - cost_of(node, move.cell) + move.extension;
    const Score alpha = node.alpha;
    Score score = infinite_score;

    if (move.place > 0 && depth > 0) {
        const Depth cut = reduction(node.depth, move.place, move.doubt) +
                          (node.is_main_line ? 0 : tuning().side_reduction) +
                          (node.expects_cut ? tuning().cut_reduction : 0);
        score = score_of(move.cell, alpha, alpha + 1, std::clamp(depth - cut, 1, depth), true);
    }
    if (score > alpha && (move.place > 0 || !node.is_main_line)) {
        const bool expects_cut = !node.expects_cut;
        score = score_of(move.cell, alpha, alpha + 1, depth, expects_cut);
    }
    if (score > alpha && node.is_main_line) score = score_of(move.cell, alpha, node.beta, depth);
    return score;
}

void Search::try_move(Node& node, const Attempt& move) {
    const Score score = is_shared(node) ? search_claimed(node, move) : search_move(node, move);

    if (node.tried < first_moves_noted)
        node.first_moves[node.tried] = static_cast<std::uint16_t>(move.cell);
    ++node.tried;
    node.best = std::max(node.best, score);
    if (score > node.alpha) {
        node.alpha = score;
        node.best_move = move.cell;
    }
}

}  // namespace sebaris::ai
