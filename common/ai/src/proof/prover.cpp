#include "proof/prover.hpp"

#include <algorithm>
#include <utility>

namespace sebaris::ai {
namespace {

constexpr std::uint64_t visits_between_polls = 64;
/// Past this many, a proof is given up before it can exhaust the memory.
constexpr std::size_t most_wins = 2'000'000;
constexpr int deepest_proof_ply = 160;

/// How many moves the search may suggest for one position, and how long it may think about each.
constexpr int most_suggestions = 3;
constexpr std::uint64_t least_suggestion_nodes = 40'000;
constexpr std::uint64_t most_suggestion_nodes = 640'000;

/// Nearly every win by fours is found this soon, and a look that fails uses all its nodes.
constexpr FourLimits brief_fours{.fours = thorough_fours.fours, .nodes = 200};

}  // namespace

Prover::Prover(Search& search, std::uint64_t last_node, ShouldStop should_stop)
    : search_(&search),
      position_(&search.position()),
      last_node_(last_node),
      should_stop_(std::move(should_stop)) {}

void Prover::count_node() {
    search_->count_outside_node();

    const bool is_poll_due = ++visits_ % visits_between_polls == 0 && should_stop_;
    if (search_->nodes() >= last_node_ || wins_.size() > most_wins ||
        (is_poll_due && should_stop_())) {
        is_stopped_ = true;
    }
}

bool Prover::wins_with(Cell cell) {
    if (position_->count(position_->mover(), Threat::five) > 0) return true;
    return search_->fours().wins(position_->mover(), thorough_fours) ||
           persist([&] { return attack_with(cell, {}); });
}

bool Prover::loses() {
    return persist([this] { return defend({}); });
}

/// A position that resists the search is more often a wrong turning than a deep win, so the search
/// gets longer only when all else has failed. What was proven meanwhile is kept.
bool Prover::persist(const std::function<bool()>& attempt) {
    for (suggestion_nodes_ = least_suggestion_nodes;; suggestion_nodes_ *= 4) {
        was_hurried_ = false;
        if (attempt()) return true;
        if (is_stopped_ || !was_hurried_ || suggestion_nodes_ >= most_suggestion_nodes)
            return false;
    }
}

/// With a twin, only its moves are tried: if they fail, the caller knows better where to search.
bool Prover::attack(Twin twin) {
    const Color us = position_->mover();
    const Color them = position_->opponent();
    if (position_->count(us, Threat::five) > 0) return true;
    if (search_->fours().wins(us, hasty_fours) || wins_.contains(position_->key())) return true;

    count_node();
    if (is_stopped_ || position_->ply() >= deepest_proof_ply) return false;

    // A four and its block are idle stones, unless the twin has them too.
    if (const Cell block = position_->find(them, Threat::five); block != no_cell) {
        return attack_with(block, twin);
    }
    if (!twin) return attack_by_search();

    const auto known = wins_.find(*twin);
    if (known == wins_.end()) return search_->fours().wins(us, brief_fours);

    const Cell cell = known->second;
    return attack_with(cell, *twin ^ key_of_move(cell, us));
}

bool Prover::attack_by_search() {
    RootRequest request{.wants_score = true};
    if (const auto entry = search_->table().find(position_->key());
        entry && entry->bound != Bound::upper && is_win(entry->score)) {
        if (attack_with(entry->move, {})) return true;
        request.excluded.insert(entry->move);
    }

    if (search_->fours().wins(position_->mover(), brief_fours)) return true;

    for (int suggestion = 0; suggestion < most_suggestions && !is_stopped_; ++suggestion) {
        search_->allow(std::min(last_node_, search_->nodes() + suggestion_nodes_), should_stop_);
        const RootResult result = deepen(*search_, request);
        if (should_stop_ && should_stop_()) is_stopped_ = true;

        was_hurried_ = was_hurried_ || search_->is_stopped();
        if (!is_win(result.score)) return false;
        if (attack_with(result.move, {})) return true;
        request.excluded.insert(result.move);
    }
    return false;
}

bool Prover::attack_with(Cell cell, Twin twin) {
    if (!position_->is_legal(cell)) return false;

    search_->play(cell);
    const bool has_won = defend(twin);
    search_->undo();

    if (has_won) wins_[position_->key()] = cell;
    return has_won;
}

bool Prover::defend(Twin twin) {
    const Color us = position_->mover();
    const Color them = position_->opponent();
    if (position_->count(us, Threat::five) > 0 || position_->is_full()) return false;

    if (const Cell block = position_->find(them, Threat::five); block != no_cell) {
        if (position_->count(them, Threat::five) > 1 || !position_->is_legal(block)) return true;
        return refute(block, twin ? Twin(*twin ^ key_of_move(block, us)) : twin);
    }

    const CandidateMoves defences = all_defences();
    if (!twin) return refute_each(defences);

    const Key after_pass = *twin ^ key_of_move(no_cell, us);
    for (const Cell cell : defences.cells) {
        // A defence that the twin did not have to meet is, with luck, no better than a pass.
        Key next = *twin ^ key_of_move(cell, us);
        if (position_->threat(cell, us) >= Threat::four && !wins_.contains(next)) next = *twin;
        if (!wins_.contains(next) && wins_.contains(after_pass)) next = after_pass;
        if (!refute(cell, next)) return false;
    }
    return true;
}

bool Prover::refute(Cell defence, Twin twin) {
    search_->count_outside_node();
    search_->play(defence);
    const bool has_won = attack(twin);
    search_->undo();
    return has_won;
}

/// The likeliest defences come first, so that a false win fails early.
bool Prover::refute_each(const CandidateMoves& defences) {
    const Color us = position_->mover();
    CandidateMoves stones = defences;
    stones.cells.erase(no_cell);
    MoveQueue queue;
    search_->rank(stones, search_->estimate(), queue);

    // Most stones are as good as none, so the proof against a pass serves for them.
    const bool has_pass = defences.danger == Danger::none && refute(no_cell, {});
    if (!has_pass && defences.cells.contains(no_cell)) return false;
    const Key after_pass = position_->key_after(no_cell);

    Twin last_proven;
    while (!queue.empty()) {
        const Cell cell = queue.pop().cell;
        const bool is_four = position_->threat(cell, us) >= Threat::four;
        if (is_four && refute(cell, position_->key())) continue;
        if (!is_four && has_pass && refute(cell, after_pass)) continue;
        if (!is_four && last_proven && refute(cell, last_proven)) continue;
        if (!refute(cell, {})) return false;

        if (!is_four) last_proven = position_->key_after(cell);
    }
    return true;
}

/// Every legal move, but for those after which a known win by fours still stands.
CandidateMoves Prover::all_defences() {
    const RuleTraits& traits = position_->lines().traits();
    if (!traits.has_fouls() && !traits.allows_passes) {
        const CandidateMoves candidates = candidate_moves(*position_, search_->fours());
        if (candidates.danger != Danger::none) return candidates;
        return {.cells = position_->free_cells()};
    }

    // Where there are fouls, a far stone can change what is forbidden.
    CandidateMoves candidates{.cells = position_->legal_cells()};
    if (traits.allows_passes) candidates.cells.insert(no_cell);
    return candidates;
}

std::vector<Cell> Prover::line_of_win() {
    const Cell cell = next_attack();
    if (cell == no_cell) return {};
    if (position_->threat(cell, position_->mover()) == Threat::five) return {cell};

    search_->play(cell);
    std::vector<Cell> line = line_after_loss(next_defence());
    search_->undo();

    line.insert(line.begin(), cell);
    return line;
}

std::vector<Cell> Prover::line_after_loss(Cell defence) {
    search_->play(defence);
    std::vector<Cell> line = line_of_win();
    search_->undo();

    line.insert(line.begin(), defence);
    return line;
}

Cell Prover::next_attack() {
    if (const auto win = immediate_win(*search_)) return win->move;

    const auto known = wins_.find(position_->key());
    return known == wins_.end() ? no_cell : known->second;
}

/// The block of a four, or else the likeliest defence that no win by fours answers.
Cell Prover::next_defence() {
    const Cell block = position_->find(position_->opponent(), Threat::five);
    if (position_->is_legal(block)) return block;

    CandidateMoves candidates =
        block == no_cell ? candidate_moves(*position_, search_->fours()) : CandidateMoves();
    if (candidates.cells.empty()) candidates.cells = position_->fours(position_->opponent());
    if (candidates.cells.empty() || block != no_cell) candidates.cells = position_->legal_cells();

    MoveQueue queue;
    search_->rank(candidates, search_->estimate(), queue);

    Cell likeliest = no_cell;
    while (!queue.empty()) {
        const Cell cell = queue.pop().cell;
        if (!position_->is_legal(cell)) continue;

        const bool is_four = position_->threat(cell, position_->mover()) >= Threat::four;
        if (!is_four && wins_.contains(position_->key_after(cell))) return cell;
        if (likeliest == no_cell) likeliest = cell;
    }
    return likeliest;
}

}  // namespace sebaris::ai
