#include "sebaris/ai/proofs.hpp"

#include "proof/prover.hpp"

namespace sebaris::ai {
namespace {

/// Small, because callers ask often, and the same for every budget.
constexpr std::size_t table_bytes = std::size_t{1} << 20;

struct Attempt {
    Attempt(const Setup& setup, std::uint64_t node_budget, const ShouldStop& should_stop)
        : position(setup.board, setup.rule, setup.mover, setup.history),
          search(position, table, parameters_for(Aim::proof)),
          prover(search, node_budget, should_stop) {}

    Position position;
    TranspositionTable table{table_bytes};
    Search search;
    Prover prover;
};

std::vector<Move> moves_of(const std::vector<Cell>& cells) {
    std::vector<Move> moves;
    moves.reserve(cells.size());
    for (const Cell cell : cells) {
        moves.push_back(move_of(cell));
    }
    return moves;
}

}  // namespace

std::vector<Move> proven_win(const Setup& setup, std::uint64_t node_budget,
                             const ShouldStop& should_stop) {
    Attempt attempt(setup, node_budget, should_stop);
    RootRequest request{.wants_score = true};

    while (!attempt.prover.is_stopped()) {
        attempt.search.allow(node_budget, should_stop);
        const RootResult result = choose_move(attempt.search, request);
        if (result.move == no_cell || !is_win(result.score)) break;

        if (attempt.prover.wins_with(result.move)) return moves_of(attempt.prover.line_of_win());
        request.excluded.insert(result.move);
    }
    return {};
}

std::vector<Move> proven_loss(const Setup& setup, std::uint64_t node_budget,
                              const ShouldStop& should_stop) {
    // A pass that answers a pass draws.
    const bool follows_pass = !setup.history.empty() && setup.history.back().is_pass();
    if (traits_of(setup.rule).allows_passes && follows_pass) return {};

    Attempt attempt(setup, node_budget, should_stop);
    attempt.search.allow(node_budget, should_stop);
    const RootResult result = choose_move(attempt.search, {.wants_score = true});
    if (result.move == no_cell || !is_loss(result.score) || !attempt.prover.loses()) return {};

    return moves_of(attempt.prover.line_after_loss(result.move));
}

}  // namespace sebaris::ai
