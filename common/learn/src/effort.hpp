// How hard the engine works on each question, in positions visited, and what its scores mean.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "sebaris/learn/position.hpp"

namespace sebaris::learn {

/// For a point of the graph, a hint or a list of likely moves.
constexpr std::uint64_t glance_nodes = 50'000;
/// For a proof.
constexpr std::uint64_t proof_nodes = 400'000;
/// How many moves are tried in the search for a defence.
constexpr int likely_defences = 4;

constexpr std::size_t table_bytes = std::size_t{4} << 20;

/// The best first.
inline std::vector<ai::Candidate> best_moves(const Position& position, int count,
                                             std::uint64_t nodes, const ShouldStop& should_stop) {
    const ai::Effort effort{.nodes = nodes, .should_stop = should_stop, .candidates = count};
    return ai::Engine(table_bytes).analyse(position, effort).candidates;
}

inline bool foresees_win(const ai::Candidate& candidate) {
    return candidate.plies_to_five.value_or(0) > 0;
}

inline bool foresees_loss(const ai::Candidate& candidate) {
    return candidate.plies_to_five.value_or(0) < 0;
}

/// In per cent. Certainty is kept for proofs.
constexpr int least_chance = 1;
constexpr int certain = 100;

inline int chance_of(const ai::Candidate& candidate) {
    constexpr double score_unit = 200;
    const auto chance = std::lround(certain / (1 + std::exp(-candidate.score / score_unit)));
    return std::clamp(static_cast<int>(chance), least_chance, certain - least_chance);
}

/// Stays stopped once the caller has said so, since a search that was cut short proves nothing.
class StopLatch {
public:
    explicit StopLatch(ShouldStop should_stop) : should_stop_(std::move(should_stop)) {}

    /// Valid while the latch lives.
    ShouldStop question() {
        if (!should_stop_) return {};
        return [this] { return is_stopped_ = is_stopped_ || should_stop_(); };
    }

    bool is_stopped() const { return is_stopped_; }

private:
    ShouldStop should_stop_;
    bool is_stopped_ = false;
};

}  // namespace sebaris::learn
