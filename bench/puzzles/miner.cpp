#include "miner.hpp"

#include <algorithm>

#include "sebaris/ai/proofs.hpp"
#include "sebaris/learn/analysis.hpp"

namespace sebaris::learn {
namespace {

constexpr std::size_t fewest_stones = 8;
constexpr std::size_t longest_solution = 21;

/// Far less than the judge spends, so that it sees through every puzzle with ease.
constexpr std::uint64_t win_nodes = 20'000;
constexpr std::uint64_t threat_nodes = 1000;
/// No search can prove that a defence holds for ever, so it must also leave a fair game.
constexpr int fair_chance = 30;

std::optional<Shape> best_prospect(const Position& position, Color color) {
    std::optional<Shape> best;
    for (const auto& [point, shape] : prospects_of(position.board, color, position.rule)) {
        if (shape != Shape::four) best = std::max(best, std::optional(shape));
    }
    return best;
}

/// Whether a win is a puzzle of its grade: it needs this very turn, its first move is not forced,
/// and a long one has no double threat at hand as a short cut.
bool is_worth_solving(const Puzzle& puzzle) {
    const Position& position = puzzle.position;
    if (puzzle.solution.size() > longest_solution) return false;
    if (best_prospect(position, opposite(position.mover)) == Shape::five) return false;
    if (puzzle.grade > 3 && best_prospect(position, position.mover) > Shape::open_three) {
        return false;
    }
    return ai::proven_loss(after(position, Move::pass()), win_nodes).empty();
}

std::optional<Point> sound_defence(const Position& position) {
    const Analysis analysis = analyse(position, {.suggestions = 1, .nodes = win_nodes});
    if (analysis.winner || analysis.suggestions.empty()) return std::nullopt;

    const Suggestion& best = analysis.suggestions.front();
    if (best.chance < fair_chance || best.chance > 100 - (fair_chance / 2)) return std::nullopt;
    if (judge(Task::defend, position, best.point).mark != Mark::solved) return std::nullopt;
    return best.point;
}

}  // namespace

void Miner::mine(Game game) {
    std::vector<Position> positions;
    const bool is_won = game.outcome().has_value();
    while (game.undo() && game.ply() >= fewest_stones) {
        positions.push_back(Position::of(game));
    }
    if (!is_won || !take_win(positions)) take_defence(positions);
}

void Miner::keep(const Puzzle& puzzle) {
    --wanted(puzzle.task, puzzle.grade);
    found_.push_back(puzzle);
}

/// Goes back through the winner's turns while the win can be proven, and takes the earliest.
bool Miner::take_win(const std::vector<Position>& last_first) {
    if (wanted_[static_cast<int>(Task::win)] == Quotas::value_type{}) return false;

    std::vector<Puzzle> wins;
    for (std::size_t index = 0; index < last_first.size(); index += 2) {
        const Line line = ai::proven_win(last_first[index], win_nodes);
        if (line.empty()) break;
        wins.insert(wins.begin(), {Task::win, grade_of(line.size()), last_first[index], line});
    }

    const auto chosen = std::ranges::find_if(wins, [&](const Puzzle& puzzle) {
        return wanted(Task::win, puzzle.grade) > 0 && is_worth_solving(puzzle);
    });
    if (chosen != wins.end()) keep(*chosen);
    return chosen != wins.end();
}

/// Takes a position in which a pass is proven to lose, and a move is known that does not.
void Miner::take_defence(const std::vector<Position>& positions) {
    for (const Position& position : positions) {
        const Line threat = ai::proven_win(after(position, Move::pass()), threat_nodes);
        const int grade = grade_of(threat.size());
        if (threat.empty() || wanted(Task::defend, grade) == 0) continue;

        if (const auto defence = sound_defence(position)) {
            return keep({Task::defend, grade, position, {*defence}});
        }
    }
}

}  // namespace sebaris::learn
