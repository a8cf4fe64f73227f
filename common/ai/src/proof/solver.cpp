#include "proof/solver.hpp"

#include <algorithm>
#include <array>

#include "proof/prover.hpp"

namespace sebaris::ai {
namespace {

constexpr std::uint64_t table_bytes_a_node = 16;
constexpr std::uint64_t most_table_bytes = std::uint64_t{16} << 20;

Solution proven(Verdict verdict, const std::vector<Cell>& line, std::uint64_t nodes) {
    Solution solution{.verdict = verdict, .move = move_of(line.front()), .nodes = nodes};
    for (const Cell cell : line) {
        solution.line.push_back(move_of(cell));
    }
    return solution;
}

}  // namespace

Names names_of(Verdict /*overload*/) {
    static constexpr std::array<std::string_view, 3> names{"unknown", "win", "loss"};
    return names;
}

Solution solve(const Game& game, std::uint64_t node_budget, const ShouldStop& should_stop) {
    return solve_with(parameters_for(Aim::proof), game, node_budget, should_stop);
}

Solution solve_with(const Parameters& parameters, const Game& game, std::uint64_t node_budget,
                    const ShouldStop& should_stop) {
    if (const auto& outcome = game.outcome()) {
        return {.verdict = outcome->winner ? Verdict::loss : Verdict::unknown};
    }

    Position position(game);
    const std::uint64_t entries = std::min(node_budget, most_table_bytes / table_bytes_a_node);
    TranspositionTable table(static_cast<std::size_t>(entries * table_bytes_a_node));
    Search search(position, table, parameters);
    Prover prover(search, node_budget, should_stop);

    // A pass that answers a pass draws, so the mover cannot be lost.
    const bool can_draw = !game.moves().empty() && game.moves().back().is_pass();
    RootRequest request{.wants_score = true};
    Solution solution;

    while (!prover.is_stopped()) {
        search.allow(node_budget, should_stop);
        const RootResult result = choose_move(search, request);
        if (result.move == no_cell) break;
        if (!solution.move) solution.move = move_of(result.move);

        if (is_loss(result.score) && request.excluded.empty() && !can_draw && prover.loses()) {
            return proven(Verdict::loss, prover.line_after_loss(result.move), search.nodes());
        }
        if (!is_win(result.score)) break;
        if (prover.wins_with(result.move)) {
            return proven(Verdict::win, prover.line_of_win(), search.nodes());
        }
        request.excluded.insert(result.move);
    }

    solution.nodes = search.nodes();
    return solution;
}

}  // namespace sebaris::ai
