#include "sebaris/learn/analysis.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <utility>

#include "sebaris/ai/proofs.hpp"

#include "dangers.hpp"
#include "effort.hpp"
#include "suggestion.hpp"

namespace sebaris::learn {
namespace {

constexpr std::size_t analyst_table_bytes = std::size_t{32} << 20;
/// For each line.
constexpr std::uint64_t first_round_nodes = 2000;

Reason reason_for(const Position& position, const Suggestion& best) {
    const std::vector<Point> fours = points_to_block(position);

    if (best.makes == Shape::five) return Reason::makes_five;
    if (std::ranges::find(fours, best.point) != fours.end()) return Reason::blocks_four;
    if (best.chance == certain) return Reason::forces_win;
    if (blocks(position, best.point)) return Reason::blocks_three;
    return best.makes ? Reason::attacks : Reason::builds;
}

Analysis analyse_with(ai::Engine& engine, const Position& position, AnalysisEffort effort,
                      const ShouldStop& should_stop) {
    Analysis analysis{.winner = winner_of(position),
                      .threats = threats_on(position.board, position.rule)};
    if (analysis.winner) return analysis;

    const auto nodes = nodes_to_prove(effort.nodes);
    const ai::Effort search{
        .nodes = effort.nodes, .should_stop = should_stop, .candidates = effort.suggestions};
    for (const ai::Candidate& move : engine.analyse(position, search).candidates) {
        if (analysis.suggestions.empty()) analysis.depth = move.depth;
        analysis.suggestions.push_back(suggestion_of(position, move, nodes, should_stop));
    }
    if (analysis.suggestions.empty()) return analysis;

    // Of two proven wins the quicker comes first, and of two proven losses the slower.
    std::ranges::stable_sort(analysis.suggestions, std::greater(), [](const Suggestion& each) {
        const auto plies = static_cast<int>(each.line.size());
        if (each.chance == certain) return std::pair(each.chance, -plies);
        return std::pair(each.chance, each.chance == 0 ? plies : 0);
    });

    const int chance = analysis.suggestions.front().chance;
    if (chance == certain) analysis.winner = position.mover;
    if (chance == 0 && !ai::proven_loss(position, nodes, should_stop).empty()) {
        analysis.winner = opposite(position.mover);
    }
    return analysis;
}

}  // namespace

Suggestion suggestion_of(const Position& position, const ai::Candidate& candidate,
                         std::uint64_t nodes, const ShouldStop& should_stop) {
    Suggestion suggestion{.point = candidate.point,
                          .chance = chance_of(candidate),
                          .makes = shape_of(position, candidate.point),
                          .line = candidate.line};
    Line proof;
    if (suggestion.makes != Shape::five) {
        const Position next = after(position, candidate.point);
        if (foresees_win(candidate)) proof = ai::proven_loss(next, nodes, should_stop);
        if (foresees_loss(candidate)) proof = ai::proven_win(next, nodes, should_stop);
        if (proof.empty()) return suggestion;
    }

    suggestion.chance = foresees_loss(candidate) ? 0 : certain;
    suggestion.line = proof;
    suggestion.line.insert(suggestion.line.begin(), candidate.point);
    return suggestion;
}

Names names_of(Reason /*overload*/) {
    static constexpr std::array<std::string_view, 6> names{
        "makes_five", "blocks_four", "forces_win", "blocks_three", "attacks", "builds"};
    return names;
}

Analysis analyse(const Position& position, AnalysisEffort effort, const ShouldStop& should_stop) {
    ai::Engine engine(table_bytes);
    return analyse_with(engine, position, effort, should_stop);
}

Analyst::Analyst(Position position, int lines)
    : position_(std::move(position)),
      engine_(analyst_table_bytes),
      effort_{.suggestions = std::clamp(lines, 1, most_lines), .nodes = first_round_nodes} {}

bool Analyst::deepen(const ShouldStop& should_stop) {
    StopLatch latch(effort_.nodes == first_round_nodes ? ShouldStop() : should_stop);
    Analysis found = analyse_with(engine_, position_, effort_, latch.question());
    if (latch.is_stopped()) return false;

    analysis_ = std::move(found);
    effort_.nodes = std::min(effort_.nodes, ai::unlimited_nodes / 2) / 2 * 3;
    return std::ranges::any_of(analysis_.suggestions, [](const Suggestion& each) {
        return each.chance != 0 && each.chance != certain;
    });
}

std::optional<Hint> hint_for(const Position& position, const ShouldStop& should_stop) {
    const Analysis analysis = analyse(position, {.suggestions = 1}, should_stop);
    if (analysis.suggestions.empty()) return std::nullopt;

    const Suggestion& best = analysis.suggestions.front();
    return Hint{.point = best.point, .reason = reason_for(position, best), .makes = best.makes};
}

}  // namespace sebaris::learn
