#include "sebaris/ai/engine.hpp"

#include <algorithm>
#include <atomic>
#include <memory>
#include <utility>

#include "network/small/weights.hpp"
#include "search/root.hpp"
#include "search/team.hpp"

namespace sebaris::ai {
namespace {

Position position_of(const Setup& setup) {
    return {setup.board, setup.rule, setup.mover, setup.history};
}

Candidate describe(Search& search, const RootResult& result, Point point, bool wants_line) {
    Candidate candidate{.point = point,
                        .score = std::clamp(result.score, -highest_estimate, highest_estimate),
                        .depth = result.plies_deep};
    if (is_win(result.score)) candidate.plies_to_five = five_score - result.score;
    if (is_loss(result.score)) candidate.plies_to_five = -five_score - result.score;

    // A line is worked out after the time is up, and looks for a win by fours at every move.
    for (const Cell cell :
         wants_line ? expected_line(search, result.move) : std::vector{result.move}) {
        candidate.line.push_back(move_of(cell));
    }
    return candidate;
}

/// Searches on the caller's threads. The first uses `search`, and ends the others when it is done.
/// Their positions are added to `other_nodes`.
RootResult choose_together(const Setup& setup, const RunOnThreads& run_on_threads, Search& search,
                           RootRequest request, std::atomic<std::uint64_t>& other_nodes) {
    const auto team = std::make_unique<Team>();
    request.team = team.get();
    std::atomic<bool> is_done = false;
    RootResult result;

    run_on_threads([&](int thread) {
        if (thread == 0) {
            result = choose_move(search, request);
            is_done = true;
            return;
        }

        Position position = position_of(setup);
        Search own(position, search.table(), search.parameters());
        own.allow(unlimited_nodes, [&is_done] { return is_done.load(); });
        deepen(own, {.excluded = request.excluded,
                     .wants_score = request.wants_score,
                     .team = request.team,
                     .thread = thread});
        other_nodes += own.nodes();
    });
    return is_win(result.score) ? result : team->verdict().value_or(result);
}

}  // namespace

Setup Setup::of(const Game& game) {
    return {.board = game.board(),
            .rule = game.variant().rule,
            .mover = game.next_stone(),
            .history = game.moves()};
}

Engine::Engine(std::size_t memory_bytes)
    : table_(std::make_unique<TranspositionTable>(memory_bytes)),
      history_(std::make_shared<History>()) {
    // Unpacked now, the weights cost the first move no time.
    if (strong::weights_in_use() == nullptr) small::Weights::trained();
}

Engine::Engine(Engine&& other) noexcept = default;
Engine& Engine::operator=(Engine&& other) noexcept = default;
Engine::~Engine() = default;

Analysis Engine::analyse(const Setup& setup, const Effort& effort) {
    return analyse_paced(setup, effort, {});
}

Analysis Engine::analyse_paced(const Setup& setup, const Effort& effort,
                               const HasSpent& has_spent) {
    table_->age();
    Position position = position_of(setup);
    Search search(position, *table_, parameters_for(Aim::play), history_);
    RootRequest request{.wants_score = effort.wants_score, .has_spent = has_spent};
    std::atomic<std::uint64_t> other_nodes = 0;
    Analysis analysis;

    for (int left = effort.candidates; left > 0; --left) {
        const std::uint64_t nodes = std::min(effort.nodes, unlimited_nodes - search.nodes());
        search.allow(search.nodes() + nodes, effort.should_stop);

        const RootResult result =
            effort.run_on_threads
                ? choose_together(setup, effort.run_on_threads, search, request, other_nodes)
                : choose_move(search, request);
        const auto point = move_of(result.move).point();
        if (!point) break;

        // A later search, with the table fuller, may find a better score.
        Candidate candidate = describe(search, result, *point, effort.wants_score);
        const auto place = std::ranges::upper_bound(analysis.candidates, candidate.score,
                                                    std::greater(), &Candidate::score);
        analysis.candidates.insert(place, std::move(candidate));

        request.excluded.insert(result.move);
        if (effort.should_stop && effort.should_stop()) break;
    }

    analysis.nodes = search.nodes() + other_nodes;
    return analysis;
}

}  // namespace sebaris::ai
