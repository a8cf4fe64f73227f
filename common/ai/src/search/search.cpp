#include "search/search.hpp"

#include <algorithm>
#include <utility>

#include "network/small/evaluator.hpp"
#include "network/strong/evaluator.hpp"

namespace sebaris::ai {
namespace {

constexpr std::uint64_t nodes_between_polls = 128;
/// Keeps the stack within what a browser gives.
constexpr int deepest_ply = 96;
constexpr Depth greatest_unshared_depth = 5 * one_ply / 2;
constexpr std::size_t most_moves_put_off = 8;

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

Search::Search(Position& position, TranspositionTable& table, const Parameters& parameters,
               std::shared_ptr<History> history)
    : position_(&position),
      table_(&table),
      parameters_(parameters),
      evaluator_(evaluator_for(position, parameters.weights)),
      fours_(position),
      history_(std::move(history)) {}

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

Score Search::score_of(Cell cell, Score alpha, Score beta, Depth depth, bool expects_cut,
                       std::optional<Score> estimate) {
    if (depth > 0) table_->prefetch(position_->key_after(cell));
    count_node();

    play(cell);
    const Score score = -visit({.alpha = -beta,
                                .beta = -alpha,
                                .depth = depth,
                                .expects_cut = expects_cut,
                                .earlier_estimate = estimate});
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
    if (!entry) learn_from_estimate(node);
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
    if (node.best >= node.beta && !is_stopped_) learn_from_cut(node);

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
    const auto search = [&](Score upper, Depth left, bool expects_cut) {
        return score_of(move.cell, alpha, upper, left, expects_cut, node.estimate);
    };

    Score score = infinite_score;
    if (move.place > 0 && depth > 0) {
        score = search(alpha + 1, std::clamp(depth - reduction(node, move), 1, depth), true);
    }
    if (score > alpha && (move.place > 0 || !node.is_main_line)) {
        score = search(alpha + 1, depth, !node.expects_cut);
    }
    if (score > alpha && node.is_main_line) score = search(node.beta, depth, false);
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
        if (score < node.beta && node.depth > 3 * one_ply && !is_decided(score)) {
            node.depth -= tuning().rival_reduction;
        }
    }
}

}  // namespace sebaris::ai
