// The best few moves of a position, and a hint with its reason.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "sebaris/learn/position.hpp"
#include "sebaris/learn/threats.hpp"

namespace sebaris::learn {

struct Suggestion {
    Point point;
    /// The mover's chance of winning, in per cent. Only a proof makes it 0 or 100.
    int chance = 50;
    std::optional<Shape> makes;
    /// The expected play from `point` on. With a proof it ends in the five.
    Line line;
};

struct Analysis {
    /// The best first. Empty when the game is over.
    std::vector<Suggestion> suggestions;
    /// Who has five, or a forced win that the solver has proven.
    std::optional<Color> winner;
    std::vector<Threat> threats;
    /// Of the search for the best move, in plies.
    int depth = 0;
};

struct AnalysisEffort {
    int suggestions = 3;
    /// For each suggestion. To deepen, ask again with more.
    std::uint64_t nodes = 100'000;
};

/// When stopped, it gives what it has found.
Analysis analyse(const Position& position, AnalysisEffort effort = {},
                 const ShouldStop& should_stop = {});

/// Analyses one position in rounds, each longer than the last, and keeps what earlier rounds found.
class Analyst {
public:
    static constexpr int most_lines = 8;

    Analyst(Position position, int lines);

    /// Searches for one more round, and says whether another could tell more. A round that is
    /// stopped is dropped, except the first, which is too short to be worth stopping.
    bool deepen(const ShouldStop& should_stop = {});

    /// Of the last whole round.
    const Analysis& analysis() const { return analysis_; }

private:
    Position position_;
    ai::Engine engine_;
    AnalysisEffort effort_;
    Analysis analysis_;
};

enum class Reason : std::uint8_t {
    makes_five,
    blocks_four,
    forces_win,  ///< Proven.
    blocks_three,
    attacks,  ///< It makes a threat.
    builds,   ///< It is just the best that the engine sees.
};
Names names_of(Reason);

struct Hint {
    Point point;
    Reason reason = Reason::builds;
    std::optional<Shape> makes;
};

/// None when the game is over or no point may be played.
std::optional<Hint> hint_for(const Position& position, const ShouldStop& should_stop = {});

}  // namespace sebaris::learn
