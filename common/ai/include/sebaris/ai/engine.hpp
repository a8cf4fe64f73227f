// The engine at full strength, for analysis and for play against the clock.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "sebaris/ai/solver.hpp"

namespace sebaris::ai {

/// Any arrangement of stones in which nobody has won, whether or not a game could reach it.
struct Setup {
    Board board;
    Rule rule = Rule::freestyle;
    Color mover = Color::black;
    /// As much as is known of how it came about. The last moves help the engine to order its own.
    std::vector<Move> history;

    static Setup of(const Game& game);
};

/// Calls `work` with 0 on this thread and with 1, 2, ... on others, and returns when all are done.
/// The engine calls it once for each candidate.
using RunOnThreads = std::function<void(const std::function<void(int)>& work)>;

/// Whether this move has taken `percent` of the time that the caller plans for a usual one.
using HasSpent = std::function<bool(int percent)>;

struct Effort {
    /// For each candidate, on the calling thread.
    std::uint64_t nodes = unlimited_nodes;
    /// Asked on the calling thread only. Stopping ends the search for further candidates too.
    ShouldStop should_stop;
    RunOnThreads run_on_threads;
    int candidates = 1;
    /// A player may stop as soon as only one move does not lose, and gets no line beyond its move.
    /// An analyst wants the score and the line.
    bool wants_score = true;
};

struct Candidate {
    Point point;
    /// For the mover. Each 200 multiplies the odds of winning by e.
    int score = 0;
    /// Plies to a five that the search foresees: positive for the mover's, negative for the other
    /// side's. Only `solve` proves one.
    std::optional<int> plies_to_five;
    int depth = 0;
    /// The expected play, from `point` on.
    std::vector<Move> line;
};

struct Analysis {
    /// The best first. Empty when no point may be played.
    std::vector<Candidate> candidates;
    std::uint64_t nodes = 0;
};

class History;
class TranspositionTable;

/// Remembers what it has searched, so each answer depends on those before. One caller at a time.
class Engine {
public:
    explicit Engine(std::size_t memory_bytes);
    Engine(Engine&& other) noexcept;
    Engine& operator=(Engine&& other) noexcept;
    ~Engine();

    Analysis analyse(const Setup& setup, const Effort& effort);
    /// For a player who can save time for later moves: a plain move takes less than the usual time,
    /// and a hard one several times as much. `has_spent` is asked only between depths, on the
    /// calling thread, so `effort` must still set a limit.
    Analysis analyse_paced(const Setup& setup, const Effort& effort, const HasSpent& has_spent);

private:
    std::unique_ptr<TranspositionTable> table_;
    std::shared_ptr<History> history_;
};

}  // namespace sebaris::ai
