// Games between two versions of the engine, on a budget of nodes.
#pragma once

#include <cstdint>
#include <iosfwd>
#include <optional>
#include <vector>

#include "random.hpp"
#include "search/root.hpp"

namespace sebaris::ai::bench {

struct Contestant {
    Parameters parameters;
    std::uint64_t nodes = 0;
};

struct Step {
    Cell played = no_cell;
    /// What the search chose, and its score. `no_cell` when there was nothing to think about.
    Cell best = no_cell;
    Score score = 0;
};

/// From the empty board. The opening's stones are steps with no `best`.
struct PlayedGame {
    std::vector<Step> steps;
    std::optional<Color> winner;
};

/// One game a line, for freestyle on 15x15.
std::ostream& operator<<(std::ostream& out, const PlayedGame& game);
std::istream& operator>>(std::istream& in, PlayedGame& game);

enum class Purpose : std::uint8_t {
    match,     ///< Ends as soon as one side sees a five.
    training,  ///< Is played out, with a few poorer moves so that those are learned too.
};

class Arena {
public:
    /// The variant has the free opening, and a board of at least `smallest_size`.
    explicit Arena(std::uint64_t seed, Variant variant = {});

    static constexpr int smallest_size = 9;

    /// A few random stones, close together anywhere on the board.
    std::vector<Cell> random_opening();
    /// A random opening that `judge` finds about even.
    std::vector<Cell> balanced_opening(const Contestant& judge);

    PlayedGame play(const std::vector<Cell>& opening, const ByColor<Contestant>& players,
                    Purpose purpose);

    /// Normal against itself, with the result for a score: something to learn from at the start.
    PlayedGame play_by_rules_of_thumb();

    /// The half points, from 0 to 4, that `first` takes from a new opening played with each colour.
    int play_pair(const Contestant& first, const Contestant& second);

private:
    Position position_after(const std::vector<Cell>& cells) const;
    Cell plausible_move(Search& search);

    Variant variant_;
    Random random_;
    ByColor<TranspositionTable> tables_;
};

}  // namespace sebaris::ai::bench
