#include "sebaris/learn/review.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "sebaris/ai/proofs.hpp"

#include "dangers.hpp"
#include "effort.hpp"

namespace sebaris::learn {
namespace {

/// A fall in the mover's chance, in percentage points, that is worth a word without a proof.
constexpr int mistake_fall = 30;
/// More would bury the turning points that are proven. The graph shows the rest.
constexpr int most_mistakes = 3;

/// What is known of one position.
struct Finding {
    Standing standing;
    /// The expected play. With a winner it ends in the five.
    Line line;
};

/// A move of the game, between what is known before it and after it.
struct Turn {
    Position position;
    Move played;
    Finding earlier;
    Finding later;
};

/// Turns Black's chance into `color`'s, and back.
int seen_by(Color color, int chance) {
    return color == Color::black ? chance : certain - chance;
}

Finding won_by(Color winner, const Line& line) {
    const auto best = line.empty() ? std::nullopt : line.front().point();
    return {.standing = {.black_chance = seen_by(winner, certain), .winner = winner, .best = best},
            .line = line};
}

Finding estimated(Color mover, const ai::Candidate& candidate) {
    return {
        .standing = {.black_chance = seen_by(mover, chance_of(candidate)), .best = candidate.point},
        .line = candidate.line};
}

Finding examine(const Position& position, const ShouldStop& should_stop) {
    if (const auto winner = winner_of(position)) return won_by(*winner, {});

    const auto best = best_moves(position, 1, glance_nodes, should_stop);
    if (best.empty()) return {};

    Line proof;
    if (foresees_win(best[0])) proof = ai::proven_win(position, proof_nodes, should_stop);
    if (foresees_loss(best[0])) proof = ai::proven_loss(position, proof_nodes, should_stop);
    if (proof.empty()) return estimated(position.mover, best[0]);
    return won_by(foresees_win(best[0]) ? position.mover : opposite(position.mover), proof);
}

/// For a position whose move is proven to lose: a defence that survives a full attempt at a proof,
/// or else no best move, so that the blame falls on an earlier one.
Finding seek_defence(const Position& position, Move played, const ShouldStop& should_stop) {
    for (const auto& move : best_moves(position, likely_defences, glance_nodes, should_stop)) {
        if (played == move.point || foresees_loss(move)) continue;

        const Position next = after(position, move.point);
        if (ai::proven_win(next, proof_nodes, should_stop).empty()) {
            return estimated(position.mover, move);
        }
    }

    const Line proof = ai::proven_loss(position, 2 * proof_nodes, should_stop);
    if (!proof.empty()) return won_by(opposite(position.mover), proof);
    return {.standing = {.black_chance = seen_by(position.mover, least_chance)}};
}

/// Uses what the rest of the game has shown, which reaches further than one search.
Finding examine_with_hindsight(const Position& position, Move played, const Finding& later,
                               const ShouldStop& should_stop) {
    if (later.standing.winner == position.mover) {
        Line line = later.line;
        line.insert(line.begin(), played);
        return won_by(position.mover, line);
    }

    Finding finding = examine(position, should_stop);
    if (finding.standing.winner || !later.standing.winner) return finding;
    return seek_defence(position, played, should_stop);
}

/// The last double threat of a winning line; failing that its open four, or its five.
void name_deciding_threat(TurningPoint& turning_point, Position position, const Line& line) {
    const Color winner = position.mover;
    for (const Move move : line) {
        const auto threat = position.mover == winner ? threat_of(position, move) : std::nullopt;
        position = after(std::move(position), move);
        if (!threat || threat->shape == Shape::open_three || threat->shape == Shape::four) continue;
        if (turning_point.threat && threat->shape >= Shape::open_four) continue;

        turning_point.threat = threat;
        turning_point.threat_at = move.point();
    }
}

/// A lone three or four that one stone could have blocked, and that the move did nothing about.
std::optional<Threat> left_unanswered(const Turn& turn) {
    const std::vector<Threat> dangers = dangers_in(turn.position);
    if (dangers.empty()) return std::nullopt;

    const std::vector<Point> fours = points_to_block(turn.position);
    if (!fours.empty()) {
        if (fours.size() > 1 || turn.played == fours[0]) return std::nullopt;
        if (objection_to(turn.position, fours[0])) return std::nullopt;

        // The four may be one arm of a larger threat, whose other stones are not meant.
        const Color owner = opposite(turn.position.mover);
        auto stones = winning_line(turn.position.board, fours[0], owner, turn.position.rule);
        std::erase(stones, fours[0]);
        return Threat{.color = owner, .shape = Shape::four, .stones = stones, .completions = fours};
    }

    const bool is_lone_three = dangers.size() == 1 && dangers[0].shape == Shape::open_three;
    const bool is_ignored =
        shape_of(turn.position, turn.played) < Shape::four && !blocks(turn.position, turn.played);
    return is_lone_three && is_ignored ? std::optional(dangers[0]) : std::nullopt;
}

std::optional<Point> block_of(const Turn& turn, const Threat& threat) {
    const auto& best = turn.earlier.standing.best;
    const bool holds = !turn.earlier.standing.winner;
    if (best && threat.shape != Shape::four && (holds || blocks(turn.position, *best))) return best;

    for (const Point point : threat.completions) {
        if (!objection_to(turn.position, point)) return point;
    }
    return std::nullopt;
}

std::optional<Lapse> lapse_in(const Turn& turn) {
    const Color mover = turn.position.mover;
    const Standing& earlier = turn.earlier.standing;
    const Standing& later = turn.later.standing;
    const int chance_left = seen_by(mover, later.black_chance);

    // A move that still seems to win may only be harder to prove.
    if (earlier.winner == mover) {
        return chance_left < certain - least_chance ? std::optional(Lapse::missed_win)
                                                    : std::nullopt;
    }
    if (later.winner) {
        if (const auto threat = left_unanswered(turn)) {
            return threat->shape == Shape::four ? Lapse::unanswered_four : Lapse::unanswered_three;
        }
        return earlier.winner ? std::nullopt : std::optional(Lapse::losing_move);
    }

    const int fall = seen_by(mover, earlier.black_chance) - chance_left;
    return fall >= mistake_fall ? std::optional(Lapse::mistake) : std::nullopt;
}

std::optional<TurningPoint> turning_point_of(const Turn& turn) {
    const auto lapse = lapse_in(turn);
    if (!lapse) return std::nullopt;

    const bool is_unanswered = lapse == Lapse::unanswered_four || lapse == Lapse::unanswered_three;
    const auto left = is_unanswered ? left_unanswered(turn) : std::nullopt;
    const auto better = left ? block_of(turn, *left) : turn.earlier.standing.best;
    if (!better || turn.played == *better) return std::nullopt;

    const bool is_best = better == turn.earlier.standing.best;
    TurningPoint found{.lapse = *lapse,
                       .ply = turn.position.history.size(),
                       .color = turn.position.mover,
                       .played = turn.played,
                       .better = *better,
                       .line = is_best ? turn.earlier.line : Line{*better},
                       .punishment = turn.later.standing.winner ? turn.later.line : Line(),
                       .threat = left};

    if (lapse == Lapse::missed_win) name_deciding_threat(found, turn.position, found.line);
    if (lapse == Lapse::losing_move) {
        name_deciding_threat(found, after(turn.position, turn.played), found.punishment);
    }
    return found;
}

void drop_slightest_mistake(Review& review) {
    auto& found = review.turning_points;
    if (std::ranges::count(found, Lapse::mistake, &TurningPoint::lapse) <= most_mistakes) return;

    found.erase(std::ranges::min_element(found, {}, [&](const TurningPoint& turn) {
        const auto chance_at = [&](std::size_t ply) {
            return seen_by(turn.color, review.standings[ply].black_chance);
        };
        return turn.lapse == Lapse::mistake ? chance_at(turn.ply) - chance_at(turn.ply + 1)
                                            : certain;
    }));
}

}  // namespace

Names names_of(Lapse /*overload*/) {
    static constexpr std::array<std::string_view, 5> names{
        "missed_win", "unanswered_four", "unanswered_three", "losing_move", "mistake"};
    return names;
}

Reviewer::Reviewer(const Game& game)
    : positions_{{.board = Board(game.variant().size), .rule = game.variant().rule}},
      moves_(game.moves()),
      opening_plies_(game.opening_plies()),
      is_drawn_(game.outcome() && !game.outcome()->winner) {
    review_.standings.emplace_back();
    for (const Move move : moves_) {
        review_.standings.push_back({.made = shape_of(positions_.back(), move)});
        positions_.push_back(after(positions_.back(), move));
    }
}

void Reviewer::step(const ShouldStop& should_stop) {
    if (is_done()) return;

    const std::size_t ply = steps() - steps_done_ - 1;
    const Position& position = positions_[ply];
    StopLatch latch(should_stop);
    Finding finding;
    std::optional<TurningPoint> turning_point;

    if (ply < moves_.size()) {
        const Finding later{.standing = review_.standings[ply + 1], .line = later_line_};
        finding = examine_with_hindsight(position, moves_[ply], later, latch.question());
        turning_point = turning_point_of(
            {.position = position, .played = moves_[ply], .earlier = finding, .later = later});
    } else if (!is_drawn_) {
        finding = examine(position, latch.question());
    }
    if (latch.is_stopped()) return;

    if (turning_point && ply >= opening_plies_) {
        review_.turning_points.insert(review_.turning_points.begin(), *turning_point);
    }
    finding.standing.made = review_.standings[ply].made;
    review_.standings[ply] = finding.standing;
    drop_slightest_mistake(review_);
    later_line_ = std::move(finding.line);
    ++steps_done_;
}

Review review_of(const Game& game) {
    Reviewer reviewer(game);
    while (!reviewer.is_done()) {
        reviewer.step();
    }
    return reviewer.review();
}

}  // namespace sebaris::learn
