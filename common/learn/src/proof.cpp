#include "sebaris/learn/proof.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "sebaris/ai/proofs.hpp"

#include "dangers.hpp"
#include "effort.hpp"

namespace sebaris::learn {
namespace {

/// For each likely defence against a move that makes no three or four.
constexpr std::uint64_t quiet_defence_nodes = 2000;

Position after_all(Position position, std::span<const Move> moves) {
    for (const Move move : moves) {
        position = after(std::move(position), move);
    }
    return position;
}

/// Where a stone of `color` would make a four, or more.
std::vector<Point> points_of_fours(const Position& position, Color color) {
    std::vector<Point> points;
    for (const Prospect& prospect : prospects_of(position.board, color, position.rule)) {
        if (prospect.shape >= Shape::four) points.push_back(prospect.point);
    }
    return points;
}

/// The blocks of a three, or with no three the engine's choices. A four leaves no choice.
std::vector<Point> main_defences(const Position& position, bool with_own_fours) {
    if (!points_to_block(position).empty()) return {};

    std::vector<Point> points;
    if (dangers_in(position).empty()) {
        for (const auto& move : best_moves(position, likely_defences, quiet_defence_nodes, {})) {
            points.push_back(move.point);
        }
    } else {
        points = points_of_fours(position, opposite(position.mover));
        std::erase_if(points, [&](Point point) {
            return objection_to(position, point) || !blocks(position, point);
        });
    }

    if (!with_own_fours) return points;
    for (const Point point : points_of_fours(position, position.mover)) {
        if (std::ranges::find(points, point) == points.end()) points.push_back(point);
    }
    return points;
}

/// Adds the lines that part from `line` at the loser's move `ply`. Most fours of the loser's only
/// put off the end, so they are shown just for the first defence.
void add_branches(const Position& position, const Line& line, std::size_t ply, std::uint64_t nodes,
                  std::vector<Line>& lines) {
    const auto start = std::span(line).first(ply);
    const Position reached = after_all(position, start);

    for (const Point defence : main_defences(reached, ply <= 1)) {
        if (line[ply] == defence || lines.size() == most_proof_lines) continue;

        const Line win = ai::proven_win(after(reached, defence), nodes);
        if (win.empty()) continue;

        Line& branch = lines.emplace_back(start.begin(), start.end());
        branch.emplace_back(defence);
        branch.insert(branch.end(), win.begin(), win.end());
    }
}

}  // namespace

std::optional<Proof> proof_of(const Position& position, std::uint64_t nodes) {
    if (winner_of(position)) return std::nullopt;

    if (Line line = ai::proven_win(position, nodes); !line.empty()) {
        return Proof{.winner = position.mover, .line = std::move(line)};
    }
    if (Line line = ai::proven_loss(position, nodes); !line.empty()) {
        return Proof{.winner = opposite(position.mover), .line = std::move(line)};
    }
    return std::nullopt;
}

std::vector<Line> lines_of(const Position& position, const Proof& proof, std::uint64_t nodes) {
    std::vector<Line> lines{proof.line};

    for (std::size_t ply = proof.winner == position.mover ? 1 : 0;; ply += 2) {
        std::vector<Line> unfinished = lines;
        std::erase_if(unfinished, [&](const Line& line) { return line.size() <= ply; });
        if (unfinished.empty()) return lines;

        for (const Line& line : unfinished) {
            add_branches(position, line, ply, nodes, lines);
            if (lines.size() == most_proof_lines) return lines;
        }
    }
}

Line threatened_win(const Position& position) {
    if (winner_of(position)) return {};
    return ai::proven_win(after(position, Move::pass()), proof_nodes);
}

}  // namespace sebaris::learn
