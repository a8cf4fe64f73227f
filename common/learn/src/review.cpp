#include "sebaris/learn/review.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "dangers.hpp"
#include "findings.hpp"

namespace sebaris::learn {
namespace {

/// A fall in the mover's chance, in percentage points, that is worth a word without a proof.
constexpr int mistake_fall = 30;
/// More would bury the turning points that are proven. The graph shows the rest.
constexpr int most_mistakes = 3;
/// Finding so many turning points has taken the time that a trial would need.
constexpr std::size_t turning_points_without_trials = 10;

/// A move of the game, between what is known before it and after it.
struct Turn {
    Position position;
    Move played;
    Finding earlier;
    Finding later;
    /// The mover went on to a hopeless position, and no later move accounts for it.
    bool is_sliding = false;
};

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

/// Where no defence has held, the plain block is named, since the threat had to be met in any case.
std::optional<Point> block_of(const Turn& turn, const Threat& threat) {
    const auto& best = turn.earlier.standing.best;
    if (best && !turn.earlier.standing.winner) return best;
    if (best && threat.shape != Shape::four && blocks(turn.position, *best)) return best;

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

    const int chance = chance_of(mover, turn.earlier);
    if (turn.is_sliding && chance >= hopeless_chance && chance > chance_left) return Lapse::slide;
    return chance - chance_left >= mistake_fall ? std::optional(Lapse::mistake) : std::nullopt;
}

std::optional<TurningPoint> turning_point_of(const Turn& turn) {
    const auto lapse = lapse_in(turn);
    if (!lapse) return std::nullopt;

    const bool is_unanswered = lapse == Lapse::unanswered_four || lapse == Lapse::unanswered_three;
    const auto left = is_unanswered ? left_unanswered(turn) : std::nullopt;
    const auto better = left ? block_of(turn, *left) : turn.earlier.standing.best;
    if (!better || turn.played == *better) return std::nullopt;

    const Color color = turn.position.mover;
    const bool is_best = better == turn.earlier.standing.best;
    TurningPoint found{.lapse = *lapse,
                       .ply = turn.position.history.size(),
                       .color = color,
                       .played = turn.played,
                       .better = *better,
                       .is_lost_already = turn.earlier.standing.winner == opposite(color),
                       .line = is_best ? turn.earlier.line : Line{*better},
                       .punishment = turn.later.standing.winner ? turn.later.line : Line(),
                       .threat = left};

    if (lapse == Lapse::missed_win) name_deciding_threat(found, turn.position, found.line);
    if (lapse == Lapse::losing_move) {
        name_deciding_threat(found, after(turn.position, turn.played), found.punishment);
    }
    return found;
}

/// Whether the move would be marked, if a second look bears out the first.
bool seems_lapse(const Turn& turn, int least_fall) {
    const Color mover = turn.position.mover;
    const int chance = chance_of(mover, turn.earlier);
    return turn.later.standing.winner || chance - chance_of(mover, turn.later) >= least_fall ||
           (turn.is_sliding && chance >= hopeless_chance);
}

/// Uses what the rest of the game has shown, which reaches further than one search.
Finding examine_with_hindsight(Turn turn, int least_fall, int& trials_left,
                               const ShouldStop& should_stop) {
    const Color mover = turn.position.mover;
    Finding as_played = by_playing(mover, turn.played, turn.later);
    if (as_played.standing.winner) return as_played;

    turn.earlier = examine(turn.position, should_stop);
    if (turn.earlier.standing.winner) return turn.earlier;
    if (chance_of(mover, turn.later) > chance_of(mover, turn.earlier)) return as_played;
    if (!seems_lapse(turn, least_fall)) return turn.earlier;

    return seek_defence({.position = turn.position,
                         .played = turn.played,
                         .later = turn.later,
                         .must_block = turn.later.standing.winner && left_unanswered(turn),
                         .trials_left = trials_left,
                         .should_stop = should_stop});
}

/// More than any fall if the turning point is no mere mistake.
int fall_at(const TurningPoint& turn, const Review& review) {
    const auto chance_at = [&](std::size_t ply) {
        return seen_by(turn.color, review.standings[ply].black_chance);
    };
    return turn.lapse == Lapse::mistake ? chance_at(turn.ply) - chance_at(turn.ply + 1) : certain;
}

auto slightest_mistake(const Review& review) {
    return std::ranges::min_element(
        review.turning_points, {}, [&](const TurningPoint& turn) { return fall_at(turn, review); });
}

std::ptrdiff_t mistakes_in(const Review& review) {
    return std::ranges::count(review.turning_points, Lapse::mistake, &TurningPoint::lapse);
}

/// The fall that one more mistake needs to be among those that are kept.
int least_fall_in(const Review& review) {
    if (mistakes_in(review) < most_mistakes) return mistake_fall;
    return fall_at(*slightest_mistake(review), review) + 1;
}

void add_earliest(Review& review, const TurningPoint& turning_point) {
    review.turning_points.insert(review.turning_points.begin(), turning_point);
    if (mistakes_in(review) > most_mistakes) review.turning_points.erase(slightest_mistake(review));
}

}  // namespace

Names names_of(Lapse /*overload*/) {
    static constexpr std::array<std::string_view, 6> names{
        "missed_win", "unanswered_four", "unanswered_three", "losing_move", "mistake", "slide"};
    return names;
}

Reviewer::Reviewer(const Game& game, std::size_t setup_plies)
    : positions_{{.board = Board(game.variant().size), .rule = game.variant().rule}},
      moves_(game.moves()),
      opening_plies_(game.opening_plies()),
      is_drawn_(game.outcome() && !game.outcome()->winner),
      review_{.setup_plies = std::min(setup_plies, game.ply())} {
    review_.standings.emplace_back();
    for (const Move move : moves_) {
        const bool is_set_up = positions_.size() <= review_.setup_plies;
        review_.standings.push_back(
            {.made = is_set_up ? std::nullopt : shape_of(positions_.back(), move)});
        positions_.push_back(after(positions_.back(), move));
    }
}

void Reviewer::step(const ShouldStop& should_stop) {
    if (is_done()) return;

    const std::size_t ply = moves_.size() - steps_done_;
    const Position& position = positions_[ply];
    StopLatch latch(should_stop);
    const bool has_time = review_.turning_points.size() < turning_points_without_trials;
    int trials_left = has_time ? trials_left_ : 0;
    Finding finding;
    std::optional<TurningPoint> turning_point;

    if (ply < moves_.size()) {
        Turn turn{.position = position,
                  .played = moves_[ply],
                  .later = {.standing = review_.standings[ply + 1], .line = later_line_},
                  .is_sliding = is_sliding_ && loser_ == position.mover};
        turn.earlier = finding =
            examine_with_hindsight(turn, least_fall_in(review_), trials_left, latch.question());
        if (ply >= opening_plies_) turning_point = turning_point_of(turn);
    } else if (!is_drawn_) {
        finding = examine(position, latch.question());
    }
    if (latch.is_stopped()) return;

    finding.standing.made = review_.standings[ply].made;
    review_.standings[ply] = finding.standing;
    if (turning_point) add_earliest(review_, *turning_point);
    follow_slide(finding.standing, turning_point && turning_point->color == loser_);

    later_line_ = std::move(finding.line);
    trials_left_ = trials_left;
    ++steps_done_;
}

void Reviewer::follow_slide(const Standing& standing, bool is_losers_lapse) {
    for (const Color color : {Color::black, Color::white}) {
        const int chance = seen_by(color, standing.black_chance);
        if (steps_done_ == 0 && chance < hopeless_chance) loser_ = color;
        if (color != loser_) continue;

        if (chance < hopeless_chance) is_sliding_ = true;
        if (chance >= hopeless_chance && is_losers_lapse) is_sliding_ = false;
    }
}

Review review_of(const Game& game, std::size_t setup_plies) {
    Reviewer reviewer(game, setup_plies);
    while (!reviewer.is_done()) {
        reviewer.step();
    }
    return reviewer.review();
}

}  // namespace sebaris::learn
