#include "sebaris/learn/examiner.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <utility>

#include "sebaris/ai/proofs.hpp"
#include "sebaris/rules/symmetry.hpp"

#include "dangers.hpp"
#include "effort.hpp"
#include "findings.hpp"
#include "suggestion.hpp"

namespace sebaris::learn {
namespace {

/// Each core has one.
constexpr std::size_t examiner_table_bytes = std::size_t{16} << 20;
constexpr int stones_before_fifth = 4;
/// Beyond any score.
constexpr int proven_merit = 1'000'000;

int steps_between(Point from, Point to) {
    return std::max(std::abs(from.column() - to.column()), std::abs(from.row() - to.row()));
}

/// On an empty board, the steps to the centre.
int steps_to_a_stone(const Board& board, Point point) {
    if (board.stone_count() == 0) return steps_between(point, Point::centre(board.size()));

    for (int steps = 1;; ++steps) {
        for (int column = -steps; column <= steps; ++column) {
            for (int row = -steps; row <= steps; ++row) {
                const auto near = Point::at(point.column() + column, point.row() + row);
                if (near && board.at(*near)) return steps;
            }
        }
    }
}

bool is_fifth_due(const Position& position) {
    return position.rule == Rule::renju && position.mover == Color::black &&
           position.board.stone_count() == stones_before_fifth;
}

/// The move at `point` as its player sees it, from the best reply to it.
ai::Candidate candidate_before(Point point, ai::Candidate reply) {
    reply.point = point;
    reply.score = -reply.score;
    reply.line.insert(reply.line.begin(), point);
    ++reply.depth;
    if (auto& plies = reply.plies_to_five) *plies = *plies > 0 ? -*plies - 1 : -*plies + 1;
    return reply;
}

Outlook outlook_of(int chance, std::uint64_t nodes) {
    if (chance == 0) return Outlook::loses;

    const bool has_held = nodes >= proof_nodes && chance >= doubtful_chance;
    return chance == certain || has_held ? Outlook::holds : Outlook::unknown;
}

/// `nodes` is how many the search was allowed.
Trial trial_of(const Position& position, const ai::Candidate& move, std::uint64_t nodes) {
    Suggestion suggestion = suggestion_of(position, move, nodes_to_prove(nodes), {});
    const int chance = suggestion.chance;
    return {.suggestion = std::move(suggestion),
            .score = move.score,
            .outlook = outlook_of(chance, nodes),
            .is_settled = chance == 0 || chance == certain,
            .winner = chance == certain ? std::optional(position.mover) : std::nullopt,
            .depth = move.depth};
}

}  // namespace

Names names_of(Goal /*overload*/) {
    static constexpr std::array<std::string_view, 4> names{"best", "balanced", "fifths",
                                                           "defences"};
    return names;
}

Names names_of(Outlook /*overload*/) {
    static constexpr std::array<std::string_view, 3> names{"unknown", "holds", "loses"};
    return names;
}

std::vector<Point> points_to_try(const Position& position, Goal goal) {
    const Board& board = position.board;
    if (winner_of(position) || (goal == Goal::fifths && !is_fifth_due(position))) return {};

    std::vector<std::pair<int, Point>> by_steps;
    for (const Point point :
         goal == Goal::fifths ? Symmetry(board).distinct_points() : board.free_points()) {
        if (is_forbidden(board, point, position.mover, position.rule)) continue;
        by_steps.emplace_back(steps_to_a_stone(board, point), point);
    }
    std::ranges::sort(by_steps);

    std::vector<Point> points;
    points.reserve(by_steps.size());
    for (const auto& [steps, point] : by_steps) {
        points.push_back(point);
    }
    return points;
}

int merit_of(const Trial& trial, Goal goal) {
    // Of two proven wins the quicker is better, and of two proven losses the slower.
    const int proven = proven_merit - static_cast<int>(trial.suggestion.line.size());

    int merit = trial.score;
    if (trial.suggestion.chance == certain) merit = proven;
    if (trial.suggestion.chance == 0) merit = -proven;
    return goal == Goal::balanced ? -std::abs(merit) : merit;
}

Examiner::Examiner(Position position)
    : position_(std::move(position)), engine_(examiner_table_bytes) {}

Trial Examiner::try_point(Point point, std::uint64_t nodes) {
    const ai::Candidate alone{.point = point, .depth = 1, .line = {point}};
    if (shape_of(position_, point) == Shape::five) return trial_of(position_, alone, nodes);

    const Position next = after(position_, point);
    if (next.board.is_full()) {
        return {.suggestion = suggestion_of(position_, alone, 0, {}),
                .outlook = Outlook::holds,
                .is_settled = true,
                .depth = 1};
    }

    const ai::Analysis replies = engine_.analyse(next, {.nodes = nodes});
    const auto& best = replies.candidates;
    Trial trial =
        trial_of(position_, best.empty() ? alone : candidate_before(point, best.front()), nodes);
    trial.nodes = replies.nodes;
    return trial;
}

std::optional<Trial> Examiner::try_best(std::uint64_t nodes) {
    if (winner_of(position_)) return std::nullopt;

    const ai::Analysis found = engine_.analyse(position_, {.nodes = nodes});
    if (found.candidates.empty()) return std::nullopt;

    Trial trial = trial_of(position_, found.candidates.front(), nodes);
    trial.nodes = found.nodes;
    if (trial.outlook == Outlook::loses &&
        !ai::proven_loss(position_, nodes_to_prove(nodes)).empty()) {
        trial.winner = opposite(position_.mover);
    }
    return trial;
}

}  // namespace sebaris::learn
