// Mines puzzles from the computer's games against itself, and prints common/learn/puzzles.txt.
#include <algorithm>
#include <array>
#include <cstdio>
#include <random>

#include "sebaris/ai/proofs.hpp"
#include "sebaris/learn/analysis.hpp"
#include "sebaris/learn/puzzles.hpp"

namespace sebaris::learn {
namespace {

/// How many puzzles are wanted of each task and grade.
using Quotas = std::array<std::array<int, highest_grade>, 2>;
constexpr Quotas quotas{{{20, 40, 70, 70, 60}, {10, 20, 25, 25, 20}}};
constexpr std::uint32_t most_games = 5000;

constexpr int opening_stones = 4;
constexpr std::size_t fewest_stones = 8;
constexpr std::size_t most_stones = 60;
constexpr std::size_t longest_solution = 21;

/// Far less than the judge spends, so that it sees through every puzzle with ease.
constexpr std::uint64_t win_nodes = 20'000;
constexpr std::uint64_t threat_nodes = 1000;
/// No search can prove that a defence holds for ever, so it must also leave a fair game.
constexpr int fair_chance = 30;

/// A few stones at random near the centre, and then Expert against Normal or against itself.
Game self_play(std::uint32_t seed) {
    std::mt19937 random(seed);
    const auto near_centre = [&] { return 5 + static_cast<int>(random() % 5); };

    Game game;
    while (game.ply() < opening_stones) {
        const int column = near_centre();
        (void)game.play(*Point::at(column, near_centre()));
    }
    while (!game.outcome() && game.ply() < most_stones) {
        const Level level = seed % 3 == game.ply() % 2 ? Level::normal : Level::expert;
        (void)game.play(std::get<Move>(*ai::act({.level = level, .seed = seed}, game)));
    }
    return game;
}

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

class Miner {
public:
    bool is_done() const { return wanted_ == Quotas{}; }

    /// At most one puzzle from a game, so that no two look alike.
    void mine(Game game) {
        std::vector<Position> positions;
        const bool is_won = game.outcome().has_value();
        while (game.undo() && game.ply() >= fewest_stones) {
            positions.push_back(Position::of(game));
        }
        if (!is_won || !take_win(positions)) take_defence(positions);
    }

    std::vector<Puzzle> easiest_first() {
        std::ranges::stable_sort(found_, {}, [](const Puzzle& puzzle) {
            return std::pair(puzzle.grade, puzzle.position.history.size());
        });
        return found_;
    }

private:
    int& wanted(Task task, int grade) { return wanted_[static_cast<int>(task)][grade - 1]; }

    void keep(const Puzzle& puzzle) {
        --wanted(puzzle.task, puzzle.grade);
        found_.push_back(puzzle);
    }

    /// Goes back through the winner's turns while the win can be proven, and takes the earliest.
    bool take_win(const std::vector<Position>& last_first) {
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
    void take_defence(const std::vector<Position>& positions) {
        for (const Position& position : positions) {
            const Line threat = ai::proven_win(after(position, Move::pass()), threat_nodes);
            const int grade = grade_of(threat.size());
            if (threat.empty() || wanted(Task::defend, grade) == 0) continue;

            if (const auto defence = sound_defence(position)) {
                return keep({Task::defend, grade, position, {*defence}});
            }
        }
    }

    Quotas wanted_ = quotas;
    std::vector<Puzzle> found_;
};

int run() {
    Miner miner;
    std::uint32_t games = 0;
    while (!miner.is_done() && games < most_games) {
        miner.mine(self_play(++games));
    }

    std::puts("# Made by: sebaris-mine-puzzles > common/learn/puzzles.txt");
    std::puts("# task, grade, rule, board size, the game so far, one solution");
    const std::vector<Puzzle> found = miner.easiest_first();
    for (const Puzzle& puzzle : found) {
        std::puts(to_string(puzzle).c_str());
    }

    std::fprintf(stderr, "%zu puzzles from %u games%s\n", found.size(), games,
                 miner.is_done() ? "" : ", which is fewer than were wanted");
    return miner.is_done() ? 0 : 1;
}

}  // namespace
}  // namespace sebaris::learn

int main(int argc, char** /*argv*/) {
    if (argc == 1) return sebaris::learn::run();

    std::fputs("usage: sebaris-mine-puzzles > common/learn/puzzles.txt\n", stderr);
    return 2;
}
