#include "search/root.hpp"

#include <algorithm>
#include <utility>

#include "random.hpp"
#include "search/pace.hpp"
#include "search/team.hpp"

namespace sebaris::ai {
namespace {

/// With so few stones, a good move may lie in line with none of them.
constexpr int sparse_board_stones = 10;
constexpr std::size_t longest_expected_line = 40;

CandidateMoves root_candidates(Search& search, const CellSet& excluded) {
    Position& position = search.position();
    const auto allowed = [&](const CellSet& cells) {
        CellSet kept;
        for (const Cell cell : cells) {
            if (position.is_legal(cell) && !excluded.contains(cell)) kept.insert(cell);
        }
        return kept;
    };

    // The mover has a five here only when the moves after the best are wanted.
    const int fives =
        position.count(Color::black, Threat::five) + position.count(Color::white, Threat::five);
    CandidateMoves candidates{.danger = Danger::open_four};
    if (fives == 0) candidates = candidate_moves(position, search.fours());

    for (const Color color : colors) {
        for (const Cell cell : position.fours(color)) {
            if (position.threat(cell, color) == Threat::five) candidates.cells.insert(cell);
        }
    }
    if (candidates.danger == Danger::none && position.stone_count() < sparse_board_stones) {
        candidates.cells = candidates.cells | cells_near_stones(position);
    }

    // A lost game is still played out, where the other side is strongest if that is possible.
    candidates.cells = allowed(candidates.cells);
    if (candidates.cells.empty()) candidates.cells = allowed(position.fours(position.opponent()));
    if (candidates.cells.empty()) candidates.cells = allowed(cells_near_stones(position));
    return candidates;
}

class Root {
public:
    Root(Search& search, const RootRequest& request) : search_(&search), team_(request.team) {
        if (team_ != nullptr) search.claims().emplace(team_->claims, request.thread);

        MoveQueue queue;
        search.rank(root_candidates(search, request.excluded), search.estimate(), queue);

        Random random(request.seed);
        while (!queue.empty()) {
            const auto [cell, doubt] = queue.pop();
            moves_.push_back(
                {.cell = cell, .doubt = doubt, .noise = random.below(request.noise + 1)});
        }

        const auto entry = search.table().find(search.position().key());
        const auto remembered =
            std::ranges::find(moves_, entry ? entry->move : no_cell, &RootMove::cell);
        if (remembered != moves_.end()) std::rotate(moves_.begin(), remembered, remembered + 1);
        if (!moves_.empty()) result_ = {.move = moves_.front().cell, .score = search.estimate()};
    }

    Root(const Root&) = delete;
    Root& operator=(const Root&) = delete;
    ~Root() { search_->claims().reset(); }

    const RootResult& result() const { return result_; }

    Pace::Progress progress() const {
        std::uint64_t nodes = 0;
        for (const RootMove& move : moves_) {
            nodes += move.nodes;
        }
        return {.best = result_.move,
                .score = result_.score,
                .percent_on_best = static_cast<int>(100 * moves_.front().nodes / (nodes + 1))};
    }

    std::ptrdiff_t moves_that_hold() const {
        return std::ranges::count_if(moves_, [](const auto& move) { return !is_loss(move.score); });
    }

    void deepen_to(int plies) {
        if (team_ == nullptr) {
            search_to(plies * one_ply);
            return;
        }

        SharedDepth& shared = team_->depths.at(plies);
        search_->watch(&shared.is_written);
        search_to(plies * one_ply);

        if (shared.is_written) {
            moves_ = shared.moves;
            result_ = shared.result;
        } else if (!search_->is_stopped() && !shared.has_writer.exchange(true)) {
            shared.moves = moves_;
            shared.result = result_;
            shared.is_written = true;
        }
        search_->watch(nullptr);
    }

private:
    /// Searches in a narrow window around the last score, and widens it until the score fits.
    void search_to(Depth depth) {
        Score margin = depth > 3 * one_ply ? search_->tuning().aspiration : infinite_score;
        Score alpha = std::max(result_.score - margin, -infinite_score);
        Score beta = std::min(result_.score + margin, infinite_score);

        while (true) {
            const Score score = search_moves(alpha, beta, depth);
            if (search_->is_stopped() || is_win(score)) return;

            if (score > alpha && score < beta) break;
            margin = is_decided(score) ? 2 * infinite_score : 2 * margin;
            if (score <= alpha) alpha = std::max(score - margin, -infinite_score);
            if (score >= beta) beta = std::min(score + margin, infinite_score);
        }
        result_.plies_deep = depth / one_ply;
    }

    Score search_moves(Score alpha, Score beta, Depth depth) {
        Score best = -infinite_score;
        const auto is_unsettled = [&] {
            return best < beta && !is_win(best) && !search_->is_stopped();
        };
        const auto take_turn = [&](Cell cell, int place) {
            best = std::max(best, try_move(cell, std::max(alpha, best), beta, depth, place));
        };

        std::vector<std::pair<Cell, int>> put_off;
        int place = 0;
        for (std::size_t index = 0; index < moves_.size() && is_unsettled(); ++index) {
            const RootMove move = moves_[index];
            if (!is_loss(best) && (is_loss(move.score) || is_too_doubtful(move, depth))) continue;

            if (place > 0 && is_taken(move.cell)) {
                put_off.emplace_back(move.cell, place++);
            } else {
                take_turn(move.cell, place++);
            }
        }
        for (const auto& [cell, its_place] : put_off) {
            if (is_unsettled()) take_turn(cell, its_place);
        }
        return best;
    }

    bool is_taken(Cell cell) const {
        const auto& claims = search_->claims();
        return claims && claims->is_taken(search_->position().key_after(cell));
    }

    /// Brings the move to the front if it is now the best.
    Score try_move(Cell cell, Score alpha, Score beta, Depth depth, int place) {
        const auto move = std::ranges::find(moves_, cell, &RootMove::cell);
        const Key key = search_->position().key_after(cell);
        auto& claims = search_->claims();

        const std::uint64_t nodes_before = search_->nodes();
        if (claims) claims->take(key);
        const Score score = score_of(*move, alpha, beta, depth, place);
        if (claims) claims->release(key);

        const std::uint64_t nodes = search_->nodes() - nodes_before;
        if (team_ != nullptr) move->nodes = team_->nodes.at(cell).fetch_add(nodes);
        move->nodes += nodes;
        if (search_->is_stopped()) return score;

        move->score = score;
        if (score > alpha) result_.score = score;

        // Should time run out now, a move that may hold is better than one that cannot.
        const bool saves = is_loss(moves_.front().score) && !is_loss(score);
        if (cell != result_.move && (score > alpha || saves)) {
            result_.move = cell;
            std::rotate(moves_.begin(), move, move + 1);
            if (team_ != nullptr) team_->depths.at(depth / one_ply).report_upset(result_);
        }
        return score;
    }

    bool is_too_doubtful(const RootMove& move, Depth depth) const {
        const Tuning& tuning = search_->tuning();
        return move.doubt > (2 * tuning.doubt_base) + (tuning.doubt_growth * depth / one_ply);
    }

    Score score_of(const RootMove& move, Score alpha, Score beta, Depth depth, int tried) {
        const Position& position = search_->position();
        if (position.threat(move.cell, position.mover()) == Threat::five) {
            return win_at(position.ply() + 1);
        }

        const auto plain = [&](Score bound) {
            return is_decided(bound) ? bound : bound - move.noise;
        };
        const auto search = [&](Score upper, Depth left, bool expects_cut) {
            const Score score =
                search_->score_of(move.cell, plain(alpha), plain(upper), left, expects_cut);
            return is_decided(score) ? score : score + move.noise;
        };

        const Depth full = depth - one_ply;
        if (tried > 0) {
            const Depth reduced = full - search_->reduction(depth, tried, move.doubt);
            Score score = search(alpha + 1, std::max(reduced, std::min(full, 1)), true);
            if (score > alpha && reduced < full) score = search(alpha + 1, full, true);
            if (score <= alpha) return score;
        }
        return search(beta, full, false);
    }

    Search* search_;
    Team* team_;
    /// The best move first, and then those that were best before it, the latest first.
    std::vector<RootMove> moves_;
    RootResult result_;
};

}  // namespace

std::optional<RootResult> immediate_win(Search& search) {
    const Color us = search.position().mover();
    if (const Cell five = search.position().find(us, Threat::five); five != no_cell) {
        return RootResult{.move = five, .score = win_at(search.position().ply() + 1)};
    }

    FourSolver& fours = search.fours();
    std::optional<RootResult> win;
    int most_fours = thorough_fours.fours;

    for (FourLimits limits : {hasty_fours, thorough_fours}) {
        limits.fours = std::min(limits.fours, most_fours);
        while (limits.fours > 0 && fours.wins(us, limits)) {
            most_fours = static_cast<int>(fours.line().size() / 2);
            limits.fours = most_fours;
            win = {.move = fours.line().front(),
                   .score = win_at(search.position().ply() + fours.plies_to_five())};
        }
    }
    return win;
}

RootResult deepen(Search& search, const RootRequest& request) {
    Root root(search, request);
    Pace pace;
    for (int plies = 1; plies <= most_plies_deep; ++plies) {
        if (root.moves_that_hold() <= (request.wants_score ? 0 : 1)) break;

        root.deepen_to(plies);
        if (search.is_stopped() || is_decided(root.result().score)) break;
        if (request.has_spent && request.has_spent(pace.percent_after(root.progress()))) break;
    }
    return root.result();
}

RootResult choose_move(Search& search, const RootRequest& request) {
    const auto win = immediate_win(search);
    return win && !request.excluded.contains(win->move) ? *win : deepen(search, request);
}

std::vector<Cell> expected_line(Search& search, Cell first) {
    Position& position = search.position();
    std::vector<Cell> line;

    for (Cell cell = first; cell != no_cell && position.is_legal(cell);) {
        const bool is_five = position.threat(cell, position.mover()) == Threat::five;
        line.push_back(cell);
        search.play(cell);
        if (is_five || line.size() == longest_expected_line) break;

        const auto entry = search.table().find(position.key());
        cell = position.find(position.opponent(), Threat::five);
        if (cell == no_cell && entry) cell = entry->move;
        if (const auto win = immediate_win(search)) cell = win->move;
    }

    for (std::size_t left = line.size(); left > 0; --left) {
        search.undo();
    }
    return line;
}

}  // namespace sebaris::ai
